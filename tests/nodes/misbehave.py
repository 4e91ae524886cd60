"""misbehave.py FOLDER HOST:PORT: sends a centre what the C++ library cannot, and prints how each call ends."""

import importlib
import queue
import sys
from collections.abc import Callable
from typing import Any

sys.path.insert(0, sys.argv[1])
grpc: Any = importlib.import_module("grpc")
pb: Any = importlib.import_module("nodes_pb2")
channel = grpc.insecure_channel(sys.argv[2], [("grpc.enable_http_proxy", 0)])


def answer(sequence: int, *messages: Any) -> bytes:
    return bytes(pb.FromNode(answer=pb.Answer(sequence=sequence, messages=messages)).SerializeToString())


def joined(name: str, reply: Callable[[int], bytes]) -> None:
    outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
    outbox.put(pb.FromNode(registration=pb.Register(name=name)).SerializeToString())
    join = channel.stream_stream("/sandtable.v1.Centre/Join", None, pb.ToNode.FromString)
    try:
        for message in join(iter(outbox.get, None)):
            if message.HasField("frame"):
                outbox.put(reply(message.frame.sequence))
            elif message.HasField("refusal"):
                print(name, "refused")
                outbox.put(pb.FromNode(leave=pb.Leave()).SerializeToString())
    except grpc.RpcError as error:
        print(name, error.code().name)
    outbox.put(None)


def called(method: str, request: bytes) -> None:
    try:
        channel.unary_unary(f"/sandtable.v1.Centre/{method}")(request)
    except grpc.RpcError as error:
        print(method, error.code().name)


SPAWN = pb.Message(entity="Intruder", spawn=pb.Spawn(position=pb.Position()))
joined("garbled", lambda sequence: answer(sequence, SPAWN) + b"\xff\xff\xff")
joined("verbless", lambda sequence: answer(sequence, SPAWN, pb.Message(entity="Intruder")))
joined("huge", lambda sequence: answer(sequence, SPAWN, pb.Message(entity="Intruder", note="x" * (1 << 20))))
joined("late", lambda sequence: answer(sequence - 1, SPAWN))
joined("early", lambda sequence: answer(sequence + 1, SPAWN))
joined("", lambda sequence: b"")
joined("gate", lambda sequence: b"")
called("Join", answer(1, SPAWN))
called("Query", b"\xff\xff")
called("Control", pb.ControlRequest(seek=-1).SerializeToString())
called("Other", b"")
