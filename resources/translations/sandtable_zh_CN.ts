<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>BranchWords</name>
    <message>
        <source>Branch %1</source>
        <translation>分支 %1</translation>
    </message>
    <message>
        <source>The branch needs a name.</source>
        <translation>分支需要一个名称。</translation>
    </message>
    <message>
        <source>There is already a branch named “%1”.</source>
        <translation>已有名为“%1”的分支。</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>重命名“%1”</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Remove the branch “%1”?</source>
        <translation>删除分支“%1”？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Its commands go with it, and this cannot be undone. Branches made from it stay.</source>
        <translation>它的命令会一并删除，且无法撤销。由它分出的分支会保留。</translation>
    </message>
</context>
<context>
    <name>ChartMenus</name>
    <message>
        <source>A new plot</source>
        <translation>新图</translation>
    </message>
    <message>
        <source>Zoom &amp;in on time</source>
        <translation>放大时间轴(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out in time</source>
        <translation>缩小时间轴(&amp;O)</translation>
    </message>
    <message>
        <source>Show the &amp;whole run</source>
        <translation>显示整个推演(&amp;W)</translation>
    </message>
    <message>
        <source>Show &amp;earlier</source>
        <translation>显示更早的时段(&amp;E)</translation>
    </message>
    <message>
        <source>Show &amp;later</source>
        <translation>显示更晚的时段(&amp;L)</translation>
    </message>
    <message>
        <source>Select an entity to plot its fields</source>
        <translation>选择一个实体，即可绘制它的字段</translation>
    </message>
    <message>
        <source>&amp;Add a curve</source>
        <translation>添加曲线(&amp;A)</translation>
    </message>
    <message>
        <source>Move %1 to</source>
        <translation>将 %1 移到</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>C&amp;harts</source>
        <translation>图表(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Add a plot</source>
        <translation>添加图(&amp;A)</translation>
    </message>
    <message>
        <source>Add the inspector&apos;s field to a &amp;plot…</source>
        <translation>将检查器中的字段加入图(&amp;P)…</translation>
    </message>
    <message>
        <source>Show half as much time in the charts</source>
        <translation>图表显示的时段减半</translation>
    </message>
    <message>
        <source>Show twice as much time in the charts</source>
        <translation>图表显示的时段加倍</translation>
    </message>
    <message>
        <source>Let the charts show all that has been computed</source>
        <translation>让图表显示已计算的全部时段</translation>
    </message>
    <message>
        <source>Move the zoomed charts back in time</source>
        <translation>把放大的图表移向更早的时间</translation>
    </message>
    <message>
        <source>Move the zoomed charts on in time</source>
        <translation>把放大的图表移向更晚的时间</translation>
    </message>
    <message>
        <source>Plot this from the start of the run</source>
        <translation>从推演起点开始绘制此项</translation>
    </message>
    <message>
        <source>Choose a plot for the number that is picked in the inspector</source>
        <translation>为检查器中选中的数值选择一张图</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Queue depth</source>
        <translation>队列深度</translation>
    </message>
</context>
<context>
    <name>CircleTool</name>
    <message>
        <source>Click on the zone&apos;s edge · Esc cancels</source>
        <translation>点击区域的边缘 · Esc 取消</translation>
    </message>
    <message>
        <source>Click the zone&apos;s centre · Esc cancels</source>
        <translation>点击区域的中心 · Esc 取消</translation>
    </message>
    <message>
        <source>Add a zone</source>
        <translation>添加区域</translation>
    </message>
</context>
<context>
    <name>Drag</name>
    <message>
        <source>Resize %1</source>
        <translation>调整 %1 的大小</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>%1 has no fixed position to move: it is random, computed or read from a file.</source>
        <translation>%1 没有可移动的固定位置：它的位置是随机的、计算得出的或从文件读取的。</translation>
    </message>
</context>
<context>
    <name>EntityTool</name>
    <message>
        <source>Click to place the %1 · Shift for several · Esc cancels</source>
        <translation>点击以放置 %1 · 按住 Shift 可连续放置 · Esc 取消</translation>
    </message>
    <message>
        <source>Add an entity</source>
        <translation>添加实体</translation>
    </message>
</context>
<context>
    <name>Film</name>
    <message>
        <source>1 frame</source>
        <translation>1 帧</translation>
    </message>
    <message>
        <source>%1 frames, %2 s</source>
        <translation>%1 帧，%2 秒</translation>
    </message>
    <message>
        <source>%1; the run ends at %2</source>
        <translation>%1；推演结束于 %2</translation>
    </message>
</context>
<context>
    <name>FilmDialog</name>
    <message>
        <source>Make a film</source>
        <translation>制作影片</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>倍速</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>The window&apos;s view</source>
        <translation>窗口的视野</translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation>跟随 %1</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>MP4</source>
        <translation>MP4</translation>
    </message>
    <message>
        <source>Numbered PNGs</source>
        <translation>PNG 序列</translation>
    </message>
    <message>
        <source>HD</source>
        <translation>高清</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>全高清</translation>
    </message>
    <message>
        <source>4K</source>
        <translation>4K</translation>
    </message>
    <message>
        <source>square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>From and Until are times such as 25min or 0:25:00</source>
        <translation>起点和终点应为时间，如 25min 或 0:25:00</translation>
    </message>
    <message>
        <source>The speed is a number from 0.01 to 10000</source>
        <translation>倍速应为 0.01 到 10000 之间的数</translation>
    </message>
    <message>
        <source>An MP4 needs ffmpeg, which is not installed. Numbered PNGs do not.</source>
        <translation>MP4 需要 ffmpeg，但它尚未安装。PNG 序列则不需要。</translation>
    </message>
    <message>
        <source>There are frames of that name already. Replace them all?</source>
        <translation>已有同名的帧文件。全部替换吗？</translation>
    </message>
</context>
<context>
    <name>FilmFaults</name>
    <message>
        <source>a film&apos;s name ends in .mp4, or in .png for numbered frames</source>
        <translation>影片的文件名应以 .mp4 结尾，帧序列则以 .png 结尾</translation>
    </message>
    <message>
        <source>the run ends at %1, before the film would begin</source>
        <translation>推演结束于 %1，早于影片的起点</translation>
    </message>
    <message>
        <source>there is no memory for a frame of this size</source>
        <translation>内存不足，容纳不下这么大的帧</translation>
    </message>
    <message>
        <source>the film must begin before %1, where it ends</source>
        <translation>影片的起点必须早于终点 %1</translation>
    </message>
    <message>
        <source>a film&apos;s speed is a number, not max</source>
        <translation>影片的倍速应为数字，不能是 max</translation>
    </message>
    <message>
        <source>the film passes the limit of %1 frames; choose a higher speed or a shorter span</source>
        <translation>影片超过了 %1 帧的上限；请提高倍速或缩短时段</translation>
    </message>
</context>
<context>
    <name>FilmFileWords</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>它不是文件</translation>
    </message>
    <message>
        <source>ffmpeg cannot be started; is it installed? A film of numbered PNGs needs no ffmpeg</source>
        <translation>无法启动 ffmpeg；是否已安装？PNG 序列不需要 ffmpeg</translation>
    </message>
    <message>
        <source>it ended with status %1 and no whole film</source>
        <translation>它以状态 %1 退出，影片不完整</translation>
    </message>
    <message>
        <source>it was killed</source>
        <translation>它被终止了</translation>
    </message>
    <message>
        <source>ffmpeg failed (%1); a film of numbered PNGs needs no ffmpeg</source>
        <translation>ffmpeg 失败（%1）；PNG 序列不需要 ffmpeg</translation>
    </message>
    <message>
        <source>its frames cannot be written: %1</source>
        <translation>无法写入它的帧：%1</translation>
    </message>
</context>
<context>
    <name>Forms</name>
    <message>
        <source>Set a value of %1</source>
        <translation>设置 %1 的值</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>A number may have any unit that a scenario takes, such as 12 kn or 3000 ft.</source>
        <translation>数字可带场景支持的任何单位，如 12 kn 或 3000 ft。</translation>
    </message>
    <message>
        <source>Send %1 to a place</source>
        <translation>派 %1 前往某地</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>50.76, -1.30; or a place, zone or entity</source>
        <translation>50.76, -1.30；或地点、区域、实体</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Its own; or one such as 12 kn</source>
        <translation>沿用自身速度；或如 12 kn</translation>
    </message>
    <message>
        <source>It stands still. Give it a speed, unless the scenario has given it one.</source>
        <translation>它目前静止。若场景未给它速度，请指定一个。</translation>
    </message>
    <message>
        <source>Say where it is to go.</source>
        <translation>请指定它要去哪里。</translation>
    </message>
    <message>
        <source>Spawn an entity</source>
        <translation>生成实体</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>无类型</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>A numbered one</source>
        <translation>自动编号</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>阵营</translation>
    </message>
    <message>
        <source>That of its type</source>
        <translation>沿用类型的阵营</translation>
    </message>
    <message>
        <source>The place must be a latitude and a longitude, such as 50.76, -1.30.</source>
        <translation>地点必须是纬度和经度，如 50.76, -1.30。</translation>
    </message>
    <message>
        <source>Send a message</source>
        <translation>发送消息</translation>
    </message>
    <message>
        <source>From</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>To</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>A message from world arrives at once. One from an entity goes by its radio, if it has one.</source>
        <translation>来自 world 的消息立即送达。来自实体的消息经它的电台发出（如果有）。</translation>
    </message>
    <message>
        <source>Say who sends it: an entity, or world.</source>
        <translation>请指定发送方：一个实体，或 world。</translation>
    </message>
    <message>
        <source>Say who is to get it: an entity, or all.</source>
        <translation>请指定接收方：一个实体，或 all。</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>消息为空。</translation>
    </message>
    <message>
        <source>Actions for %1</source>
        <translation>%1 的动作</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Write them as they would follow “do:” in a scenario. Ctrl+Enter confirms.</source>
        <translation>写法与场景中“do:”后面的内容相同。按 Ctrl+Enter 确认。</translation>
    </message>
    <message>
        <source>Write at least one action.</source>
        <translation>请至少写一个动作。</translation>
    </message>
    <message>
        <source>Re-time “%1”</source>
        <translation>调整“%1”的时间</translation>
    </message>
    <message>
        <source>Re-time</source>
        <translation>调整时间</translation>
    </message>
    <message>
        <source>Due at</source>
        <translation>到期时间</translation>
    </message>
    <message>
        <source>A time of the run, such as 45 min or 01:30:00. +5 min postpones the event by that much, and -5 min brings it forward.</source>
        <translation>推演中的时间，如 45 min 或 01:30:00。+5 min 将事件推迟 5 分钟，-5 min 则将它提前。</translation>
    </message>
    <message>
        <source>That is not a time. Write one such as 45 min or 01:30:00.</source>
        <translation>这不是时间。请写成 45 min 或 01:30:00 这样。</translation>
    </message>
    <message>
        <source>That time has passed: the run is at %1.</source>
        <translation>该时间已过：推演现在处于 %1。</translation>
    </message>
    <message>
        <source>a time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>a length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>a speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>an acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>an angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>a turn rate</source>
        <translation>转弯速率</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>A bracket or a quote is out of place.</source>
        <translation>括号或引号的位置不对。</translation>
    </message>
    <message>
        <source>%1 is %2, but %3 belongs here (%4).</source>
        <translation>%1 是%2，但这里应为%3（%4）。</translation>
    </message>
    <message>
        <source>“%1” is not %2 (%3).</source>
        <translation>“%1”不是%2（%3）。</translation>
    </message>
    <message>
        <source>This needs a value.</source>
        <translation>这里需要一个值。</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1（来自 %2）</translation>
    </message>
    <message>
        <source>A condition turns true</source>
        <translation>某个条件变为真</translation>
    </message>
    <message>
        <source>always</source>
        <translation>总是</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>latitude, longitude</source>
        <translation>纬度, 经度</translation>
    </message>
    <message>
        <source>Whatever uses this name follows when it changes.</source>
        <translation>改名后，用到此名称的地方会随之更新。</translation>
    </message>
    <message>
        <source>several</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>Add a sensor</source>
        <translation>添加传感器</translation>
    </message>
    <message>
        <source>Add a sensor, with which it detects others.</source>
        <translation>添加传感器，用来探测其他实体。</translation>
    </message>
    <message>
        <source>Add a timed event</source>
        <translation>添加定时事件</translation>
    </message>
    <message>
        <source>Add an event at the present time.</source>
        <translation>在当前时刻添加一个事件。</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Add a rule: when something happens, do something.</source>
        <translation>添加规则：某事发生时，就执行某些动作。</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>添加动作</translation>
    </message>
    <message>
        <source>Add to “%1”</source>
        <translation>添加到“%1”</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>移除“%1”</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Add another setting.</source>
        <translation>再添加一项设置。</translation>
    </message>
    <message>
        <source>Add a setting to this action, or change what it does.</source>
        <translation>为此动作添加设置，或改变它的作用。</translation>
    </message>
    <message>
        <source>Another waypoint</source>
        <translation>再加一个航路点</translation>
    </message>
    <message>
        <source>Change to</source>
        <translation>改为</translation>
    </message>
    <message>
        <source>It needs a sensor to detect anything.</source>
        <translation>它需要传感器才能探测。</translation>
    </message>
    <message>
        <source>Show %1 more</source>
        <translation>再显示 %1 项</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 entities</source>
        <translation>%1 个实体</translation>
    </message>
    <message>
        <source>The scenario&apos;s title.</source>
        <translation>场景的标题。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>The calendar time at which the run begins, such as 2026-05-04T06:00:00Z.</source>
        <translation>推演开始时的日历时间，如 2026-05-04T06:00:00Z。</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>The world&apos;s own numbers, texts and flags.</source>
        <translation>世界自己的数值、文本和标志。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>What the world does when something happens to any entity.</source>
        <translation>任一实体遇到某事时，世界要做什么。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>What the scenario is about.</source>
        <translation>场景的内容简介。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>The run ends after this time.</source>
        <translation>经过这段时间后推演结束。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>The time from one frame to the next.</source>
        <translation>相邻两帧之间的时间。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same random draws.</source>
        <translation>相同的种子产生相同的随机数。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>包含的文件</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Values that any field can use as $NAME.</source>
        <translation>任何字段都能以 $NAME 引用的值。</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Named positions.</source>
        <translation>命名的位置。</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Settings that entities share.</source>
        <translation>多个实体共用的设置。</translation>
    </message>
    <message>
        <source>Terrain hides</source>
        <translation>地形遮挡</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Base map</source>
        <translation>底图</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Named areas.</source>
        <translation>命名的范围。</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加图形</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Those that are there from the start.</source>
        <translation>从一开始就存在的实体。</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>航迹</translation>
    </message>
    <message>
        <source>Timed events</source>
        <translation>定时事件</translation>
    </message>
    <message>
        <source>What happens at set times.</source>
        <translation>在设定的时间发生的事。</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>What to chart and report.</source>
        <translation>要绘图和报告的量。</translation>
    </message>
    <message>
        <source>What it is called.</source>
        <translation>它的名称。</translation>
    </message>
    <message>
        <source>It takes every setting that it lacks from this type.</source>
        <translation>它未给出的设置都取自此类型。</translation>
    </message>
    <message>
        <source>Only side</source>
        <translation>仅限阵营</translation>
    </message>
    <message>
        <source>Only this side hears the message.</source>
        <translation>只有此阵营能收到该消息。</translation>
    </message>
    <message>
        <source>Such as blue, red or neutral.</source>
        <translation>如 blue、red 或 neutral。</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>活动域</translation>
    </message>
    <message>
        <source>Picks its symbol. Sensors can filter by it.</source>
        <translation>决定它的符号。传感器可按此筛选。</translation>
    </message>
    <message>
        <source>The speed on the way to this point.</source>
        <translation>前往此点途中的速度。</translation>
    </message>
    <message>
        <source>The speed of the wind or current.</source>
        <translation>风或水流的速度。</translation>
    </message>
    <message>
        <source>Such as 12 kn or 50 km/h.</source>
        <translation>如 12 kn 或 50 km/h。</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>航向</translation>
    </message>
    <message>
        <source>The true direction of the first leg.</source>
        <translation>第一段的真方向。</translation>
    </message>
    <message>
        <source>The true direction that it holds while it has no route.</source>
        <translation>没有路线时它保持的真方向。</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Such as 300 m or 10000 ft.</source>
        <translation>如 300 m 或 10000 ft。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Latitude and longitude, such as 50.79, -1.11, or the name of a place, zone or entity.</source>
        <translation>纬度和经度，如 50.79, -1.11；或地点、区域、实体的名称。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>所在区域</translation>
    </message>
    <message>
        <source>Anywhere in this zone, at random.</source>
        <translation>此区域内的随机位置。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Makes so many entities, each with a number after its name.</source>
        <translation>生成这么多个实体，名称后各带一个编号。</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>The waypoints that it goes along.</source>
        <translation>它依次经过的航路点。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>After the last waypoint, it goes on to the first.</source>
        <translation>到达最后一个航路点后，继续前往第一个。</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>转弯速率</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Climb rate</source>
        <translation>爬升率</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>What it sees with.</source>
        <translation>它用来探测的设备。</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>电台</translation>
    </message>
    <message>
        <source>Limits the messages that it sends.</source>
        <translation>限制它发送的消息。</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Its own numbers, texts and flags.</source>
        <translation>它自己的数值、文本和标志。</translation>
    </message>
    <message>
        <source>What it does when something happens.</source>
        <translation>某事发生时它要做什么。</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Enter a phase</source>
        <translation>进入阶段</translation>
    </message>
    <message>
        <source>First phase</source>
        <translation>初始阶段</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Stays behind another entity.</source>
        <translation>跟在另一实体后面。</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>拦截</translation>
    </message>
    <message>
        <source>Meets another entity by the quickest way.</source>
        <translation>以最快的方式与另一实体会合。</translation>
    </message>
    <message>
        <source>Keep formation</source>
        <translation>保持编队</translation>
    </message>
    <message>
        <source>Keeps a station on another entity.</source>
        <translation>与另一实体保持相对位置。</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>盘旋</translation>
    </message>
    <message>
        <source>Circles a point.</source>
        <translation>绕一点转圈。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Sweeps an area in a standard pattern.</source>
        <translation>按标准方式搜索一片区域。</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂流</translation>
    </message>
    <message>
        <source>Is carried by a wind or current.</source>
        <translation>随风或水流漂移。</translation>
    </message>
    <message>
        <source>Arrive at</source>
        <translation>到达时间</translation>
    </message>
    <message>
        <source>When to be there, which sets the speed.</source>
        <translation>何时到达该处，速度由此决定。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>The time from the start of the run, such as 5 min or 1 h 30 min.</source>
        <translation>从推演起点算起的时间，如 5 min 或 1 h 30 min。</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>How long to stay at this point.</source>
        <translation>在此点停留多久。</translation>
    </message>
    <message>
        <source>Scan every</source>
        <translation>扫描间隔</translation>
    </message>
    <message>
        <source>The time from one scan to the next.</source>
        <translation>相邻两次扫描之间的时间。</translation>
    </message>
    <message>
        <source>Repeat every</source>
        <translation>重复间隔</translation>
    </message>
    <message>
        <source>It happens again after this time.</source>
        <translation>经过这段时间后再次发生。</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>It happens at most so often.</source>
        <translation>最多发生这么多次。</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>截止时间</translation>
    </message>
    <message>
        <source>It does not happen after this time.</source>
        <translation>此时间之后不再发生。</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>A condition, such as other.side == &quot;red&quot; or self.speed &gt; 12 * kn.</source>
        <translation>一个条件，如 other.side == &quot;red&quot; 或 self.speed &gt; 12 * kn。</translation>
    </message>
    <message>
        <source>What is done.</source>
        <translation>要执行的动作。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Whose event it is.</source>
        <translation>此事件属于谁。</translation>
    </message>
    <message>
        <source>Whom the action is for.</source>
        <translation>此动作针对谁。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>触发时机</translation>
    </message>
    <message>
        <source>What sets the rule off.</source>
        <translation>什么会触发此规则。</translation>
    </message>
    <message>
        <source>Only for this message.</source>
        <translation>仅针对此消息。</translation>
    </message>
    <message>
        <source>The text that is sent.</source>
        <translation>要发送的文本。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Only for this zone.</source>
        <translation>仅针对此区域。</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Only for this sensor.</source>
        <translation>仅针对此传感器。</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>仅一次</translation>
    </message>
    <message>
        <source>The rule runs one time at most.</source>
        <translation>此规则最多执行一次。</translation>
    </message>
    <message>
        <source>Log a note</source>
        <translation>写注记</translation>
    </message>
    <message>
        <source>Writes a line in the log.</source>
        <translation>在日志中写入一行。</translation>
    </message>
    <message>
        <source>Set values</source>
        <translation>设置值</translation>
    </message>
    <message>
        <source>Changes speed, heading, altitude or attributes.</source>
        <translation>修改速度、航向、高度或属性。</translation>
    </message>
    <message>
        <source>Add to values</source>
        <translation>增减值</translation>
    </message>
    <message>
        <source>Adds to speed, heading, altitude or attributes.</source>
        <translation>在速度、航向、高度或属性上加一个量。</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>Replaces the route by a position, place, zone or entity.</source>
        <translation>用一个位置、地点、区域或实体取代路线。</translation>
    </message>
    <message>
        <source>Sends a message to one entity or to all.</source>
        <translation>向一个实体或全体发送消息。</translation>
    </message>
    <message>
        <source>End the run</source>
        <translation>结束推演</translation>
    </message>
    <message>
        <source>Ends the run, and gives this reason.</source>
        <translation>结束推演，并给出此原因。</translation>
    </message>
    <message>
        <source>Create an entity</source>
        <translation>生成实体</translation>
    </message>
    <message>
        <source>Brings a new entity into the run.</source>
        <translation>向推演加入一个新实体。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Takes an entity out of the run.</source>
        <translation>把实体移出推演。</translation>
    </message>
    <message>
        <source>After a time</source>
        <translation>延时执行</translation>
    </message>
    <message>
        <source>Starts a timer, which has its own actions.</source>
        <translation>启动一个带有自己动作的计时器。</translation>
    </message>
    <message>
        <source>Cancel events</source>
        <translation>取消事件</translation>
    </message>
    <message>
        <source>Postpone events</source>
        <translation>推迟事件</translation>
    </message>
    <message>
        <source>Re-time events</source>
        <translation>调整事件时间</translation>
    </message>
    <message>
        <source>Ask for service</source>
        <translation>请求服务</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>转移</translation>
    </message>
    <message>
        <source>Aim an effect</source>
        <translation>施加效果</translation>
    </message>
    <message>
        <source>Switch sensors</source>
        <translation>开关传感器</translation>
    </message>
    <message>
        <source>Run Lua</source>
        <translation>运行 Lua</translation>
    </message>
    <message>
        <source>Run a Lua file</source>
        <translation>运行 Lua 文件</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>作用距离</translation>
    </message>
    <message>
        <source>How far it sees, such as 5 km or 12 nmi.</source>
        <translation>它能探测多远，如 5 km 或 12 nmi。</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>The chance of detecting a target in each scan, such as 0.8 or 80 %.</source>
        <translation>每次扫描发现目标的概率，如 0.8 或 80 %。</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视场角</translation>
    </message>
    <message>
        <source>The whole width of what it sees.</source>
        <translation>它视野的总宽度。</translation>
    </message>
    <message>
        <source>Bearing</source>
        <translation>方位</translation>
    </message>
    <message>
        <source>Horizon hides</source>
        <translation>地平线遮挡</translation>
    </message>
    <message>
        <source>Mast height</source>
        <translation>桅杆高度</translation>
    </message>
    <message>
        <source>Target height</source>
        <translation>目标高度</translation>
    </message>
    <message>
        <source>Refraction</source>
        <translation>折射</translation>
    </message>
    <message>
        <source>Sees sides</source>
        <translation>可见阵营</translation>
    </message>
    <message>
        <source>It sees only these sides, with commas between them.</source>
        <translation>它只探测这些阵营，用逗号分隔。</translation>
    </message>
    <message>
        <source>Sees domains</source>
        <translation>可见活动域</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>丢失率</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务台数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化量</translation>
    </message>
    <message>
        <source>Per</source>
        <translation>每</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Who receives it.</source>
        <translation>由谁接收。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The other entity.</source>
        <translation>另一个实体。</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Such as 500 m or 2 km.</source>
        <translation>如 500 m 或 2 km。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Towards</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Its name, from the scenario&apos;s folder.</source>
        <translation>相对于场景文件夹的文件名。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Extra columns</source>
        <translation>附加列</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>间断</translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation>标识</translation>
    </message>
    <message>
        <source>It starts</source>
        <translation>它开始时</translation>
    </message>
    <message>
        <source>It arrives</source>
        <translation>它到达时</translation>
    </message>
    <message>
        <source>It detects something</source>
        <translation>它发现目标时</translation>
    </message>
    <message>
        <source>It loses a contact</source>
        <translation>它丢失目标时</translation>
    </message>
    <message>
        <source>It enters a zone</source>
        <translation>它进入区域时</translation>
    </message>
    <message>
        <source>It leaves a zone</source>
        <translation>它离开区域时</translation>
    </message>
    <message>
        <source>It gets a message</source>
        <translation>它收到消息时</translation>
    </message>
    <message>
        <source>It has been served</source>
        <translation>它接受完服务时</translation>
    </message>
    <message>
        <source>It is turned away</source>
        <translation>它被拒绝服务时</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>陆上</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海上</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>顺时针</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>逆时针</translation>
    </message>
    <message>
        <source>Expanding square</source>
        <translation>扩展方形</translation>
    </message>
    <message>
        <source>Parallel tracks</source>
        <translation>平行航线</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>航迹</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加图形</translation>
    </message>
    <message>
        <source>Timed event</source>
        <translation>定时事件</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>航路点</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Models in other processes that the run waits for.</source>
        <translation>推演要等待的、位于其他进程中的模型。</translation>
    </message>
    <message>
        <source>When late</source>
        <translation>超时处理</translation>
    </message>
    <message>
        <source>What the run does when the node is slow or lost.</source>
        <translation>节点迟缓或失联时推演如何处理。</translation>
    </message>
    <message>
        <source>Late after</source>
        <translation>超时时限</translation>
    </message>
    <message>
        <source>The wall time that the node has to answer a frame.</source>
        <translation>节点应答一帧的实际时间上限。</translation>
    </message>
    <message>
        <source>Wait for it</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>组件</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source> · %1 %2 ago</source>
        <translation> · %1 %2 前</translation>
    </message>
    <message>
        <source>As seen by %1</source>
        <translation>%1 的视角</translation>
    </message>
</context>
<context>
    <name>MapLegend</name>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>陆上</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海上</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>No side</source>
        <translation>无阵营</translation>
    </message>
    <message>
        <source>Route ahead</source>
        <translation>前方路线</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>尾迹</translation>
    </message>
    <message>
        <source>Sensor&apos;s reach</source>
        <translation>传感器范围</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>探测到的目标</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
</context>
<context>
    <name>MarkWords</name>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注记</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>%1 leaves %2</source>
        <translation>%1 从 %2 分出</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>%1 at %2 s, seed %3</source>
        <translation>%1，第 %2 秒，种子 %3</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1：无法写入：%2</translation>
    </message>
    <message>
        <source>%1: the picture cannot be made</source>
        <translation>%1：无法生成图片</translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name ends in .png, .svg or .pdf</source>
        <translation>%1：图片的文件名应以 .png、.svg 或 .pdf 结尾</translation>
    </message>
    <message>
        <source>--chart: there are no values of &apos;%1&apos;; name %2 or ENTITY:FIELD</source>
        <translation>--chart：没有“%1”的数据；请指定 %2 或 ENTITY:FIELD</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>With</source>
        <translation>附带</translation>
    </message>
    <message>
        <source>The size is a width and a height from %1 to %2, such as 1920 × 1080.</source>
        <translation>尺寸应为 %1 到 %2 之间的宽和高，如 1920 × 1080。</translation>
    </message>
</context>
<context>
    <name>PictureMenu</name>
    <message>
        <source>&amp;Screenshot…</source>
        <translation>截图(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the &amp;window…</source>
        <translation>保存窗口截图(&amp;W)…</translation>
    </message>
    <message>
        <source>Save the &amp;map…</source>
        <translation>保存地图截图(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Copy the window</source>
        <translation>复制窗口截图(&amp;C)</translation>
    </message>
    <message>
        <source>Co&amp;py the map</source>
        <translation>复制地图截图(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Film…</source>
        <translation>影片(&amp;F)…</translation>
    </message>
    <message>
        <source>Ca&amp;ncel the film</source>
        <translation>取消制作影片(&amp;N)</translation>
    </message>
    <message>
        <source>The picture is saved.</source>
        <translation>图片已保存。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Screenshots and &amp;films</source>
        <translation>截图与影片(&amp;F)</translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Click to add a named place · Shift for several · Esc cancels</source>
        <translation>点击以添加命名地点 · 按住 Shift 可连续添加 · Esc 取消</translation>
    </message>
    <message>
        <source>Add a place</source>
        <translation>添加地点</translation>
    </message>
</context>
<context>
    <name>PolygonTool</name>
    <message>
        <source>Click each corner of the zone · Esc cancels</source>
        <translation>依次点击区域的顶点 · Esc 取消</translation>
    </message>
    <message>
        <source>Click the first corner or double-click to close · Esc cancels</source>
        <translation>点击第一个顶点或双击以闭合 · Esc 取消</translation>
    </message>
    <message>
        <source>Add a zone</source>
        <translation>添加区域</translation>
    </message>
</context>
<context>
    <name>PromptWords</name>
    <message>
        <source>That is not a time. Type one such as 25min, 1500 or 0:25:00.</source>
        <translation>这不是时间。请输入 25min、1500 或 0:25:00 这样的时间。</translation>
    </message>
    <message>
        <source>That is before the start of the run.</source>
        <translation>这早于推演的起点。</translation>
    </message>
    <message>
        <source>The run ends at %1.</source>
        <translation>推演结束于 %1。</translation>
    </message>
    <message>
        <source>The run is at %1 already. Type a later time.</source>
        <translation>推演已到 %1。请输入更晚的时间。</translation>
    </message>
    <message>
        <source>Time, such as 25min, 1500, 0:25:00 or 25:00; from now, +90s</source>
        <translation>时间，如 25min、1500、0:25:00 或 25:00；从现在算起则如 +90s</translation>
    </message>
</context>
<context>
    <name>RouteTool</name>
    <message>
        <source>Click each waypoint · Backspace takes one back · Esc when done</source>
        <translation>依次点击航路点 · Backspace 撤回一个 · Esc 完成</translation>
    </message>
    <message>
        <source>Click the entity that is to get a route · Esc cancels</source>
        <translation>点击要添加路线的实体 · Esc 取消</translation>
    </message>
    <message>
        <source>Add a waypoint</source>
        <translation>添加航路点</translation>
    </message>
    <message>
        <source>Delete a waypoint</source>
        <translation>删除航路点</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>Click where to measure from · Esc cancels</source>
        <translation>点击测量的起点 · Esc 取消</translation>
    </message>
    <message>
        <source>Click where to measure to · Esc cancels</source>
        <translation>点击测量的终点 · Esc 取消</translation>
    </message>
    <message>
        <source>Click to measure again · Esc when done</source>
        <translation>再次单击可重新测量 · 完成后按 Esc</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
</context>
<context>
    <name>ScheduleWords</name>
    <message>
        <source>movement</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>waypoint %1</source>
        <translation>航路点 %1</translation>
    </message>
    <message>
        <source>Event · %1</source>
        <translation>事件 · %1</translation>
    </message>
    <message>
        <source>Timer · %1</source>
        <translation>计时器 · %1</translation>
    </message>
    <message>
        <source>Rule · %1</source>
        <translation>规则 · %1</translation>
    </message>
    <message>
        <source>Command · %1</source>
        <translation>命令 · %1</translation>
    </message>
    <message>
        <source>Phase · %1</source>
        <translation>阶段 · %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>前往 %1</translation>
    </message>
    <message>
        <source>Waits at %1</source>
        <translation>在 %1 等待</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>已到达</translation>
    </message>
    <message>
        <source>On a heading</source>
        <translation>保持航向</translation>
    </message>
    <message>
        <source>On its recorded track</source>
        <translation>沿实录航迹</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>盘旋</translation>
    </message>
    <message>
        <source>Intercepts %1</source>
        <translation>拦截 %1</translation>
    </message>
    <message>
        <source>Follows %1</source>
        <translation>跟随 %1</translation>
    </message>
    <message>
        <source>Keeps station on %1</source>
        <translation>与 %1 保持编队</translation>
    </message>
    <message>
        <source>Appears</source>
        <translation>出现</translation>
    </message>
    <message>
        <source>It brings this entity in.</source>
        <translation>它使此实体加入推演。</translation>
    </message>
    <message>
        <source>It does nothing: its condition is false, or its entity is not there.</source>
        <translation>它不起作用：条件为假，或其实体不存在。</translation>
    </message>
    <message>
        <source>It is written for this time, but an action moves it.</source>
        <translation>它被写在这个时间，但有动作改变了它的时间。</translation>
    </message>
    <message>
        <source>It never runs: it is aborted first, or the run has ended.</source>
        <translation>它不会执行：在此之前已被中止，或推演已结束。</translation>
    </message>
    <message>
        <source>It is due then. The schedule is not computed that far.</source>
        <translation>它将在那时到期。日程尚未计算到那么远。</translation>
    </message>
    <message>
        <source>%1 to %2 (%3)</source>
        <translation>%1 至 %2（%3）</translation>
    </message>
    <message>
        <source>Its time comes from the parameter %1. Change that in the text.</source>
        <translation>它的时间来自参数 %1。请在文本中修改该参数。</translation>
    </message>
    <message>
        <source>Its time is random. Change it in the text.</source>
        <translation>它的时间是随机的。请在文本中修改。</translation>
    </message>
    <message>
        <source>Its time is computed. Change it in the text.</source>
        <translation>它的时间是计算得出的。请在文本中修改。</translation>
    </message>
    <message>
        <source>It is written in an included file.</source>
        <translation>它写在被包含的文件中。</translation>
    </message>
    <message>
        <source>Its time is an alias of another value. Change that in the text.</source>
        <translation>它的时间是另一个值的别名。请在文本中修改那个值。</translation>
    </message>
    <message>
        <source>It comes from a track file.</source>
        <translation>它来自航迹文件。</translation>
    </message>
    <message>
        <source>It comes from a command, which is no part of the scenario.</source>
        <translation>它来自命令，不属于场景。</translation>
    </message>
    <message>
        <source>It is worked out in the run, by a script or a manoeuvre.</source>
        <translation>它是推演中由脚本或机动算出的。</translation>
    </message>
    <message>
        <source>A rule runs when it is set off, and has no time of its own.</source>
        <translation>规则在被触发时执行，没有自己的时间。</translation>
    </message>
    <message>
        <source>Its speed decides when it arrives. To set the time, give the waypoint an “at”.</source>
        <translation>到达时间由速度决定。要指定时间，请给航路点加上“at”。</translation>
    </message>
    <message>
        <source>An action moves it here. The hollow mark is the time that is written.</source>
        <translation>有动作把它移到了这里。空心标记是文本中写的时间。</translation>
    </message>
    <message>
        <source>It lasts until something else happens, and has no time of its own.</source>
        <translation>它持续到其他事情发生为止，没有自己的时间。</translation>
    </message>
    <message>
        <source>The run has ended.</source>
        <translation>推演已结束。</translation>
    </message>
    <message>
        <source>The run has no end. More is computed as it plays.</source>
        <translation>推演没有终点。播放时会继续计算。</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>The run is too large to compute further ahead.</source>
        <translation>推演规模太大，无法再往后计算。</translation>
    </message>
    <message>
        <source>The run fails: %1</source>
        <translation>推演将失败：%1</translation>
    </message>
</context>
<context>
    <name>ScreenshotDialog</name>
    <message>
        <source>Save a screenshot</source>
        <translation>保存截图</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>图表：%1</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>全高清</translation>
    </message>
    <message>
        <source>HD</source>
        <translation>高清</translation>
    </message>
    <message>
        <source>4K</source>
        <translation>4K</translation>
    </message>
    <message>
        <source>square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>A4 at 300 dpi</source>
        <translation>A4，300 dpi</translation>
    </message>
    <message>
        <source>the map&apos;s</source>
        <translation>同地图</translation>
    </message>
    <message>
        <source>the window&apos;s</source>
        <translation>同窗口</translation>
    </message>
    <message>
        <source>The picture is saved.</source>
        <translation>图片已保存。</translation>
    </message>
</context>
<context>
    <name>Sections</name>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>顾客</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>导航</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>电台</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Sightings</source>
        <translation>目击记录</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>航迹</translation>
    </message>
</context>
<context>
    <name>Selection</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>Style</name>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>TileServer</name>
    <message>
        <source>%1 has no tiles for this view</source>
        <translation>%1 没有此视野的瓦片</translation>
    </message>
    <message>
        <source>it answers %1</source>
        <translation>它返回 %1</translation>
    </message>
    <message>
        <source>it sends no picture</source>
        <translation>它返回的不是图片</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>Only cached tiles from %1: %2</source>
        <translation>只能使用 %1 已缓存的瓦片：%2</translation>
    </message>
    <message>
        <source>The address needs {z}, {x} and {y}, for the zoom, the column and the row.</source>
        <translation>地址需要包含 {z}、{x} 和 {y}，分别表示缩放级别、列和行。</translation>
    </message>
    <message>
        <source>Write out %1: only {z}, {x} and {y} are filled in.</source>
        <translation>请写出 %1 的实际值：只有 {z}、{x} 和 {y} 会被填入。</translation>
    </message>
    <message>
        <source>The address must begin with http:// or https:// and a host.</source>
        <translation>地址必须以 http:// 或 https:// 加主机名开头。</translation>
    </message>
    <message>
        <source>No tiles are fetched. %1</source>
        <translation>不会获取瓦片。%1</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Play a scenario, a file of tracks or a recording</source>
        <translation>播放场景、航迹文件或推演记录</translation>
    </message>
    <message>
        <source>Say how a file of tracks is to be read, and play it</source>
        <translation>指定航迹文件的读法，然后播放</translation>
    </message>
    <message>
        <source>Read the file again, and run it from the start</source>
        <translation>重新读取文件，并从头推演</translation>
    </message>
    <message>
        <source>Stop reading the file, and keep what is open</source>
        <translation>停止读取文件，保留当前打开的内容</translation>
    </message>
    <message>
        <source>Keep the run, its branches and its bookmarks in one file</source>
        <translation>把推演及其分支和书签存入一个文件</translation>
    </message>
    <message>
        <source>Write the run for other programs, such as Tacview, Google Earth or a spreadsheet</source>
        <translation>导出推演，供 Tacview、Google Earth 或电子表格等程序使用</translation>
    </message>
    <message>
        <source>Save the window, the map or a chart as PNG, SVG or PDF</source>
        <translation>把窗口、地图或图表保存为 PNG、SVG 或 PDF</translation>
    </message>
    <message>
        <source>Film the map as MP4 or as numbered pictures</source>
        <translation>把地图录成 MP4 或图片序列</translation>
    </message>
    <message>
        <source>Stop filming, and keep no file</source>
        <translation>停止制作影片，不保留文件</translation>
    </message>
    <message>
        <source>Save a picture of the window as it is now</source>
        <translation>保存窗口此刻的图片</translation>
    </message>
    <message>
        <source>Save a picture of the map as it is now</source>
        <translation>保存地图此刻的图片</translation>
    </message>
    <message>
        <source>Put a picture of the window on the clipboard</source>
        <translation>把窗口的图片复制到剪贴板</translation>
    </message>
    <message>
        <source>Put a picture of the map on the clipboard</source>
        <translation>把地图的图片复制到剪贴板</translation>
    </message>
    <message>
        <source>Close Sandtable. It asks first about unsaved work</source>
        <translation>关闭 Sandtable。有未保存的工作时会先询问</translation>
    </message>
    <message>
        <source>Start or stop the scenario&apos;s clock</source>
        <translation>启动或停止场景的时钟</translation>
    </message>
    <message>
        <source>Let time run backwards at the chosen speed</source>
        <translation>让时间按所选倍速倒流</translation>
    </message>
    <message>
        <source>Go on by one step of the scenario</source>
        <translation>前进一个场景步长</translation>
    </message>
    <message>
        <source>Go back by one step of the scenario</source>
        <translation>后退一个场景步长</translation>
    </message>
    <message>
        <source>Run only the next event of the queue</source>
        <translation>只执行队列中的下一个事件</translation>
    </message>
    <message>
        <source>Go back to the start of the run</source>
        <translation>回到推演的起点</translation>
    </message>
    <message>
        <source>Play, and pause at a time that you give</source>
        <translation>播放，并在指定的时间暂停</translation>
    </message>
    <message>
        <source>Play, and pause at the event that is picked in the queue</source>
        <translation>播放，并在队列中选中的事件处暂停</translation>
    </message>
    <message>
        <source>Pause whenever something is logged about the selected entity</source>
        <translation>每当日志记下所选实体的事时暂停</translation>
    </message>
    <message>
        <source>Choose what pauses the run</source>
        <translation>选择让推演暂停的条件</translation>
    </message>
    <message>
        <source>Play at the next higher speed</source>
        <translation>以高一档的倍速播放</translation>
    </message>
    <message>
        <source>Play at the next lower speed</source>
        <translation>以低一档的倍速播放</translation>
    </message>
    <message>
        <source>Play one second of the scenario each second</source>
        <translation>每秒播放场景中的一秒</translation>
    </message>
    <message>
        <source>Play as fast as this computer can</source>
        <translation>以本机能达到的最快速度播放</translation>
    </message>
    <message>
        <source>Jump to a time that you give</source>
        <translation>跳转到指定的时间</translation>
    </message>
    <message>
        <source>Give the arrow keys to the timeline</source>
        <translation>用方向键操作时间轴</translation>
    </message>
    <message>
        <source>Jump back to a note, a command or a bookmark</source>
        <translation>跳到上一个注记、命令或书签</translation>
    </message>
    <message>
        <source>Jump ahead to a note, a command or a bookmark</source>
        <translation>跳到下一个注记、命令或书签</translation>
    </message>
    <message>
        <source>Name the present time, to come back to it</source>
        <translation>为当前时刻命名，以便日后返回</translation>
    </message>
    <message>
        <source>Give the bookmark at the present time another name</source>
        <translation>给当前时刻的书签改名</translation>
    </message>
    <message>
        <source>Take away the bookmark at the present time</source>
        <translation>删除当前时刻的书签</translation>
    </message>
    <message>
        <source>Stop where the seek has got to</source>
        <translation>停在跳转已到达的位置</translation>
    </message>
    <message>
        <source>Trace the causes of the picked line of the log, or of the picked event</source>
        <translation>追溯选中的日志行或事件的起因</translation>
    </message>
    <message>
        <source>Change an attribute of the selected entity or of the world</source>
        <translation>修改所选实体或世界的属性</translation>
    </message>
    <message>
        <source>Click where the selected entity is to go</source>
        <translation>点击所选实体要去的位置</translation>
    </message>
    <message>
        <source>Type where the selected entity is to go</source>
        <translation>输入所选实体要去的位置</translation>
    </message>
    <message>
        <source>Send a message to an entity</source>
        <translation>向实体发送消息</translation>
    </message>
    <message>
        <source>Type actions as a scenario file has them</source>
        <translation>按场景文件的写法输入动作</translation>
    </message>
    <message>
        <source>Take the selected entity out of the run</source>
        <translation>把所选实体移出推演</translation>
    </message>
    <message>
        <source>Bring a new entity into the run at the present time</source>
        <translation>在当前时刻向推演加入新实体</translation>
    </message>
    <message>
        <source>Take the picked event out of the queue</source>
        <translation>把选中的事件移出队列</translation>
    </message>
    <message>
        <source>Switch the picked event off, or on again</source>
        <translation>禁用或重新启用选中的事件</translation>
    </message>
    <message>
        <source>Move the picked event to another time</source>
        <translation>把选中的事件改到别的时间</translation>
    </message>
    <message>
        <source>Show another branch as ghosts, and find where the two first differ</source>
        <translation>以虚影显示另一分支，并找出两者最先出现差异之处</translation>
    </message>
    <message>
        <source>Give the branch shown another name</source>
        <translation>给当前显示的分支改名</translation>
    </message>
    <message>
        <source>Delete the branch shown, with its commands</source>
        <translation>删除当前显示的分支及其命令</translation>
    </message>
    <message>
        <source>Show half as much ground across</source>
        <translation>视野宽度减半</translation>
    </message>
    <message>
        <source>Show twice as much ground across</source>
        <translation>视野宽度加倍</translation>
    </message>
    <message>
        <source>Show all entities, routes and zones</source>
        <translation>显示所有实体、路线和区域</translation>
    </message>
    <message>
        <source>Move the map to the selected entity</source>
        <translation>把地图移到所选实体处</translation>
    </message>
    <message>
        <source>Keep the selected entity in the middle of the map</source>
        <translation>让所选实体始终位于地图中央</translation>
    </message>
    <message>
        <source>Clear the selection, so that the inspector shows the world</source>
        <translation>清除选择，检查器将显示世界</translation>
    </message>
    <message>
        <source>Draw a GeoTIFF or MBTiles file under every scenario</source>
        <translation>在每个场景下方绘制一个 GeoTIFF 或 MBTiles 文件</translation>
    </message>
    <message>
        <source>Stop drawing your own base map. The file stays on disk</source>
        <translation>不再绘制你自己的底图。文件仍留在磁盘上</translation>
    </message>
    <message>
        <source>Fetch a base map from a server that you name</source>
        <translation>从你指定的服务器获取底图</translation>
    </message>
    <message>
        <source>Name the map&apos;s sides, symbols, lines and zones</source>
        <translation>说明地图上的阵营、符号、线条和区域</translation>
    </message>
    <message>
        <source>The entities&apos; names</source>
        <translation>实体的名称</translation>
    </message>
    <message>
        <source>The way ahead of each entity, with its waypoints</source>
        <translation>每个实体前方的路线及其航路点</translation>
    </message>
    <message>
        <source>Where each entity has been</source>
        <translation>每个实体走过的地方</translation>
    </message>
    <message>
        <source>How far each sensor reaches</source>
        <translation>每个传感器的作用范围</translation>
    </message>
    <message>
        <source>A line from each sensor to what it holds</source>
        <translation>从每个传感器到它所探测目标的连线</translation>
    </message>
    <message>
        <source>Radio messages and effects on their way</source>
        <translation>传递途中的无线电消息和效果</translation>
    </message>
    <message>
        <source>The scenario&apos;s zones</source>
        <translation>场景的区域</translation>
    </message>
    <message>
        <source>Areas, lines and points that are only drawn</source>
        <translation>仅供显示的面、线和点</translation>
    </message>
    <message>
        <source>Towns and their names</source>
        <translation>城镇及其名称</translation>
    </message>
    <message>
        <source>Lines of latitude and longitude</source>
        <translation>经线和纬线</translation>
    </message>
    <message>
        <source>The hills of the scenario&apos;s terrain</source>
        <translation>场景地形的起伏</translation>
    </message>
    <message>
        <source>The scenario&apos;s base map, and your own</source>
        <translation>场景的底图和你自己的底图</translation>
    </message>
    <message>
        <source>Tone the base maps down, so that the entities stand out</source>
        <translation>淡化底图，使实体更醒目</translation>
    </message>
    <message>
        <source>Show everything that the map can draw</source>
        <translation>显示地图能绘制的一切</translation>
    </message>
    <message>
        <source>Light or dark, as the desktop is</source>
        <translation>与桌面一致，使用浅色或深色</translation>
    </message>
    <message>
        <source>Dark text on a light ground</source>
        <translation>浅色背景，深色文字</translation>
    </message>
    <message>
        <source>Light text on a dark ground</source>
        <translation>深色背景，浅色文字</translation>
    </message>
    <message>
        <source>The desktop&apos;s language, or else English</source>
        <translation>使用桌面的语言；不支持时使用英语</translation>
    </message>
    <message>
        <source>Give the keys to the next part of the window</source>
        <translation>把键盘焦点移到窗口的下一部分</translation>
    </message>
    <message>
        <source>Give the keys to the previous part of the window</source>
        <translation>把键盘焦点移到窗口的上一部分</translation>
    </message>
    <message>
        <source>Put every panel back in its first place</source>
        <translation>把所有面板放回初始位置</translation>
    </message>
    <message>
        <source>List all keyboard shortcuts</source>
        <translation>列出所有快捷键</translation>
    </message>
    <message>
        <source>The version and the credits</source>
        <translation>版本和致谢</translation>
    </message>
    <message>
        <source>Take back your latest command</source>
        <translation>撤回你的上一条命令</translation>
    </message>
    <message>
        <source>Give the command that was taken back again</source>
        <translation>重新下达已撤回的命令</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最快</translation>
    </message>
</context>
<context>
    <name>sandtable::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>Open e&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Import with options…</source>
        <translation>按选项导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Cancel loading</source>
        <translation>取消加载(&amp;C)</translation>
    </message>
    <message>
        <source>Sa&amp;ve recording…</source>
        <translation>保存推演记录(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Cancel seeking</source>
        <translation>取消跳转(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit the scenario</source>
        <translation>显示整个场景(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Centre on the selection</source>
        <translation>以所选实体为中心(&amp;C)</translation>
    </message>
    <message>
        <source>Follo&amp;w the selection</source>
        <translation>跟随所选实体(&amp;W)</translation>
    </message>
    <message>
        <source>Select &amp;nothing</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>Bring this panel forward, or hide it if it is in front</source>
        <translation>把此面板移到前面；已在前面则隐藏</translation>
    </message>
    <message>
        <source>Ne&amp;xt panel</source>
        <translation>下一个面板(&amp;X)</translation>
    </message>
    <message>
        <source>Pre&amp;vious panel</source>
        <translation>上一个面板(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;About Sandtable…</source>
        <translation>关于 Sandtable(&amp;A)…</translation>
    </message>
    <message>
        <source>About Sandtable</source>
        <translation>关于 Sandtable</translation>
    </message>
    <message>
        <source>Sandtable %1
A scenario player.

Made with Qt %2. Base map: Natural Earth.</source>
        <translation>Sandtable %1
场景推演播放器。

使用 Qt %2 制作。底图：Natural Earth。</translation>
    </message>
    <message>
        <source>Open this file again</source>
        <translation>再次打开此文件</translation>
    </message>
    <message>
        <source>No file was opened yet</source>
        <translation>尚未打开过文件</translation>
    </message>
    <message>
        <source>Open a scenario, a track file or a recording</source>
        <translation>打开场景、航迹文件或推演记录</translation>
    </message>
    <message>
        <source>Scenarios, tracks and recordings (*.yaml *.yml %1 *.sandtable)</source>
        <translation>场景、航迹和推演记录 (*.yaml *.yml %1 *.sandtable)</translation>
    </message>
    <message>
        <source>Scenarios (*.yaml *.yml)</source>
        <translation>场景 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Tracks, routes and areas (%1)</source>
        <translation>航迹、路线和区域 (%1)</translation>
    </message>
    <message>
        <source>Recordings (*.sandtable)</source>
        <translation>推演记录 (*.sandtable)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>sandtable::AppearanceMenus</name>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言 / Language(&amp;G)</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Show the interface in %1</source>
        <translation>以 %1 显示界面</translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation>更改语言</translation>
    </message>
    <message>
        <source>Reopen now</source>
        <translation>立即重新打开</translation>
    </message>
    <message>
        <source>The language changes when the window next opens. It can reopen now, with the same file at the same time.</source>
        <translation>新语言将在下次打开窗口时生效。现在就可以重新打开窗口，届时仍是同一个文件，并停在同一时刻。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
</context>
<context>
    <name>sandtable::Banner</name>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Progress of loading</source>
        <translation>加载进度</translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation>正在加载 %1…</translation>
    </message>
    <message>
        <source>Starting %1…</source>
        <translation>正在启动 %1…</translation>
    </message>
    <message>
        <source>%1 cannot be played: see Problems. The open scenario is as it was.</source>
        <translation>无法播放 %1：请查看“问题”面板。已打开的场景保持不变。</translation>
    </message>
    <message>
        <source>%1 cannot be played. Its faults are listed below.</source>
        <translation>无法播放 %1。其错误列在下方。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The run failed at T+%1: %2</source>
        <translation>推演在 T+%1 失败：%2</translation>
    </message>
    <message>
        <source>The run ended at T+%1. Play starts it again.</source>
        <translation>推演已于 T+%1 结束。点击播放可重新开始。</translation>
    </message>
    <message>
        <source>The run ended at T+%1 (%2). Play starts it again.</source>
        <translation>推演已于 T+%1 结束（%2）。点击播放可重新开始。</translation>
    </message>
    <message>
        <source>Edit its text</source>
        <translation>编辑其文本</translation>
    </message>
    <message>
        <source>Play only tries the same again. Mend the scenario (F4), or go back on the timeline.</source>
        <translation>播放只会重试同样的内容。请修改场景（F4），或在时间轴上后退。</translation>
    </message>
</context>
<context>
    <name>sandtable::BasemapMenu</name>
    <message>
        <source>&amp;Base map</source>
        <translation>底图(&amp;B)</translation>
    </message>
    <message>
        <source>Use my own &amp;file…</source>
        <translation>使用我自己的文件(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Remove my file</source>
        <translation>移除我的文件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Tile server…</source>
        <translation>瓦片服务器(&amp;T)…</translation>
    </message>
    <message>
        <source>Pick a base map</source>
        <translation>选择底图</translation>
    </message>
    <message>
        <source>GeoTIFF and MBTiles (*.tif *.tiff *.mbtiles)</source>
        <translation>GeoTIFF 和 MBTiles (*.tif *.tiff *.mbtiles)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Tiles from a server</source>
        <translation>来自服务器的瓦片</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The server learns which places you look at. Use one whose terms allow it, and give the attribution that it asks for.</source>
        <translation>服务器会知道你查看了哪些地方。请使用条款允许此用途的服务器，并按其要求注明出处。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>出处</translation>
    </message>
    <message>
        <source>Drawn on the map</source>
        <translation>显示在地图上</translation>
    </message>
    <message>
        <source>Deepest zoom</source>
        <translation>最大缩放级别</translation>
    </message>
    <message>
        <source>Fetch and show them</source>
        <translation>获取并显示</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>瓦片</translation>
    </message>
    <message>
        <source>Clear the cache (at most %1 MiB)</source>
        <translation>清除缓存（最多 %1 MiB）</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>The cache is cleared</source>
        <translation>缓存已清除</translation>
    </message>
</context>
<context>
    <name>sandtable::BranchMenu</name>
    <message>
        <source>&amp;Branch</source>
        <translation>分支(&amp;B)</translation>
    </message>
    <message>
        <source>Compare with &amp;another</source>
        <translation>与另一分支比较(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;name this branch…</source>
        <translation>重命名此分支(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Remove this branch…</source>
        <translation>删除此分支(&amp;R)…</translation>
    </message>
    <message>
        <source>Branch shown</source>
        <translation>当前显示的分支</translation>
    </message>
    <message>
        <source>Branch shown: %1</source>
        <translation>当前显示的分支：%1</translation>
    </message>
    <message>
        <source>Stop &amp;comparing</source>
        <translation>停止比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Compare with “%1”</source>
        <translation>与“%1”比较(&amp;C)</translation>
    </message>
    <message>
        <source>Showing the branch “%1”.</source>
        <translation>正在显示分支“%1”。</translation>
    </message>
    <message>
        <source>Showing the new branch “%1”. K compares it.</source>
        <translation>正在显示新分支“%1”。按 K 进行比较。</translation>
    </message>
    <message>
        <source>Show this branch</source>
        <translation>显示此分支</translation>
    </message>
    <message>
        <source>Compare the branch shown with this one</source>
        <translation>把当前显示的分支与此分支比较</translation>
    </message>
</context>
<context>
    <name>sandtable::BranchesPanel</name>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>%1, a branch of %2</source>
        <translation>%1，由 %2 分出</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>显示中</translation>
    </message>
    <message>
        <source>compared</source>
        <translation>比较中</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>命令历史</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Compare the branch shown with the highlighted one</source>
        <translation>把当前显示的分支与高亮的分支比较</translation>
    </message>
    <message>
        <source>Show the highlighted branch</source>
        <translation>显示高亮的分支</translation>
    </message>
    <message>
        <source>Give the highlighted branch another name</source>
        <translation>给高亮的分支改名</translation>
    </message>
    <message>
        <source>Delete the highlighted branch, with its commands</source>
        <translation>删除高亮的分支及其命令</translation>
    </message>
    <message>
        <source>Take back the highlighted command, and keep the later ones (Del)</source>
        <translation>撤回高亮的命令，保留其后的命令（Del）</translation>
    </message>
    <message>
        <source>Branches appear here.</source>
        <translation>分支将显示在这里。</translation>
    </message>
    <message>
        <source>Your commands appear here. One given in the past starts a branch.</source>
        <translation>你的命令将显示在这里。在过去的时刻下达命令会开出新分支。</translation>
    </message>
    <message>
        <source>Journal of %1</source>
        <translation>%1 的命令历史</translation>
    </message>
</context>
<context>
    <name>sandtable::BreakpointsDialog</name>
    <message>
        <source>When %1 turns true</source>
        <translation>当 %1 变为真时</translation>
    </message>
    <message>
        <source>When %1 turns true for %2</source>
        <translation>当 %1 对 %2 变为真时</translation>
    </message>
    <message>
        <source>Each “%1” line</source>
        <translation>每条“%1”日志</translation>
    </message>
    <message>
        <source>Each line</source>
        <translation>每条日志</translation>
    </message>
    <message>
        <source>%1 about %2</source>
        <translation>关于 %2 的%1</translation>
    </message>
    <message>
        <source>%1, if %2</source>
        <translation>%1，且 %2</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>更改(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>删除(&amp;R)</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Log kind</source>
        <translation>日志类别</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>None, or an expression such as self.fuel &lt; 100</source>
        <translation>留空，或如 self.fuel &lt; 100 的表达式</translation>
    </message>
    <message>
        <source>Log &amp;kind</source>
        <translation>日志类别(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Entity</source>
        <translation>实体(&amp;E)</translation>
    </message>
    <message>
        <source>C&amp;ondition</source>
        <translation>条件(&amp;O)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>A run that plays forwards pauses at each one that is ticked.</source>
        <translation>正向播放时，推演会在每个勾选的断点处暂停。</translation>
    </message>
    <message>
        <source>No entity has this name at present.</source>
        <translation>目前没有叫这个名称的实体。</translation>
    </message>
    <message>
        <source>Breakpoints appear here. Describe one below, and add it.</source>
        <translation>断点将显示在这里。请在下方描述一个，然后添加。</translation>
    </message>
</context>
<context>
    <name>sandtable::CaptionBoard</name>
    <message>
        <source>The run failed</source>
        <translation>推演失败</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>sandtable::ChartsPanel</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Solid: %1. Dashed: %2.</source>
        <translation>实线：%1。虚线：%2。</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>A new plot</source>
        <translation>新图</translation>
    </message>
    <message>
        <source>Plots appear here. Drag a number in from the inspector, or add one with +.</source>
        <translation>图将显示在这里。从检查器拖入一个数值，或点击 + 添加。</translation>
    </message>
    <message>
        <source>Add a plot</source>
        <translation>添加图</translation>
    </message>
</context>
<context>
    <name>sandtable::CodeView</name>
    <message>
        <source>Completions</source>
        <translation>补全</translation>
    </message>
</context>
<context>
    <name>sandtable::CommandDesk</name>
    <message>
        <source>No command was given: what it was for is no longer there.</source>
        <translation>命令未下达：它的对象已不存在。</translation>
    </message>
    <message>
        <source>Start the branch</source>
        <translation>开出分支</translation>
    </message>
    <message>
        <source>The command “%1” was refused: %2</source>
        <translation>命令“%1”被拒绝：%2</translation>
    </message>
    <message>
        <source>T+%1 is in the past, so this command starts a new branch. “%2” stays as it is.</source>
        <translation>T+%1 已是过去，因此这条命令会开出新分支。“%2”保持不变。</translation>
    </message>
    <message>
        <source>New branch</source>
        <translation>新分支</translation>
    </message>
    <message>
        <source>Only a part of this frame has run. The command is given before the frame; or after it, if what it concerns has only just appeared.</source>
        <translation>此帧只执行了一部分。命令将在此帧之前下达；若其对象刚刚出现，则在此帧之后下达。</translation>
    </message>
    <message>
        <source>%1: %2. Ctrl+Z takes it back.</source>
        <translation>%1：%2。按 Ctrl+Z 撤回。</translation>
    </message>
    <message>
        <source>The run has moved to a whole frame for it.</source>
        <translation>推演已为此移到完整的一帧。</translation>
    </message>
</context>
<context>
    <name>sandtable::CommandMenu</name>
    <message>
        <source>&amp;Command</source>
        <translation>命令(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Why?</source>
        <translation>为什么？(&amp;W)</translation>
    </message>
    <message>
        <source>Set a &amp;value…</source>
        <translation>设置值(&amp;V)…</translation>
    </message>
    <message>
        <source>Send to a &amp;point on the map</source>
        <translation>派往地图上的一点(&amp;P)</translation>
    </message>
    <message>
        <source>Send to a t&amp;yped place…</source>
        <translation>派往输入的地点(&amp;Y)…</translation>
    </message>
    <message>
        <source>Send a &amp;message…</source>
        <translation>发送消息(&amp;M)…</translation>
    </message>
    <message>
        <source>Any &amp;action…</source>
        <translation>任意动作(&amp;A)…</translation>
    </message>
    <message>
        <source>Rem&amp;ove the entity</source>
        <translation>移除实体(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Spawn an entity…</source>
        <translation>生成实体(&amp;S)…</translation>
    </message>
    <message>
        <source>Click where it is to appear · Enter to type it · Esc cancels</source>
        <translation>点击它要出现的位置 · Enter 改为输入 · Esc 取消</translation>
    </message>
    <message>
        <source>A&amp;bort the event</source>
        <translation>中止事件(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Disable the event</source>
        <translation>禁用事件(&amp;D)</translation>
    </message>
    <message>
        <source>Re-&amp;time the event…</source>
        <translation>调整事件时间(&amp;T)…</translation>
    </message>
    <message>
        <source>Send %1 &amp;here</source>
        <translation>派 %1 到这里(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Spawn an entity here…</source>
        <translation>在这里生成实体(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Enable the event</source>
        <translation>启用事件(&amp;E)</translation>
    </message>
    <message>
        <source>Took back “%1”. Ctrl+Y gives it again.</source>
        <translation>已撤回“%1”。按 Ctrl+Y 重新下达。</translation>
    </message>
    <message>
        <source>Took back “%1”, and with it the branch “%2”. Ctrl+Y brings both back.</source>
        <translation>已撤回“%1”，分支“%2”也随之删除。按 Ctrl+Y 恢复两者。</translation>
    </message>
    <message>
        <source>&amp;Undo “%1”</source>
        <translation>撤销“%1”(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo “%1”</source>
        <translation>重做“%1”(&amp;R)</translation>
    </message>
    <message>
        <source>Click where %1 is to go · Enter to type it · Esc cancels</source>
        <translation>点击 %1 要去的位置 · Enter 改为输入 · Esc 取消</translation>
    </message>
</context>
<context>
    <name>sandtable::ComparisonPanel</name>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>停止比较</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>最先出现的差异</translation>
    </message>
    <message>
        <source>Show one branch alone again (K)</source>
        <translation>恢复为只显示一个分支（K）</translation>
    </message>
    <message>
        <source>Your command: %1</source>
        <translation>你的命令：%1</translation>
    </message>
    <message>
        <source>The scenario has no measures.</source>
        <translation>此场景没有指标。</translation>
    </message>
    <message>
        <source>Press K, or use the Branch menu, to see two branches side by side.</source>
        <translation>按 K 或使用“分支”菜单，即可并排查看两个分支。</translation>
    </message>
    <message>
        <source>Where they first differ</source>
        <translation>最先出现差异之处</translation>
    </message>
    <message>
        <source>The same events up to T+%1</source>
        <translation>到 T+%1 为止事件相同</translation>
    </message>
    <message>
        <source>Searching… alike up to T+%1</source>
        <translation>正在查找… 到 T+%1 为止相同</translation>
    </message>
    <message>
        <source>Where they first differ appears here.</source>
        <translation>两者最先出现差异之处将显示在这里。</translation>
    </message>
</context>
<context>
    <name>sandtable::Document</name>
    <message>
        <source>No scenario is open.</source>
        <translation>没有打开的场景。</translation>
    </message>
    <message>
        <source>A recording cannot be edited. Open its scenario instead.</source>
        <translation>推演记录无法编辑。请改为打开它的场景。</translation>
    </message>
    <message>
        <source>This file is not saved as UTF-8, so it can be played but not edited.</source>
        <translation>此文件不是以 UTF-8 保存的，因此只能播放，不能编辑。</translation>
    </message>
    <message>
        <source>The text has a fault that must be mended first.</source>
        <translation>文本中有错误，必须先修正。</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Change on disk</source>
        <translation>磁盘上的更改</translation>
    </message>
</context>
<context>
    <name>sandtable::DocumentFile</name>
    <message>
        <source>%1 has changed on disk, and is no longer UTF-8.</source>
        <translation>%1 在磁盘上已更改，且不再是 UTF-8。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>保留我的编辑</translation>
    </message>
    <message>
        <source>Take the file&apos;s text</source>
        <translation>采用文件的文本</translation>
    </message>
    <message>
        <source>Save mine as…</source>
        <translation>将我的另存为…</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was read.
Replace what it holds now?</source>
        <translation>读取之后，另一个程序更改了 %1。
要替换它现在的内容吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Name files from the new folder</source>
        <translation>按新文件夹更新文件路径</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>%1 has edits that are not saved.
Save it first?</source>
        <translation>%1 有未保存的编辑。
要先保存吗？</translation>
    </message>
    <message>
        <source>%1 is no longer on disk.</source>
        <translation>磁盘上已没有 %1。</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>重新保存</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have unsaved edits. Which text do you want?</source>
        <translation>磁盘上的 %1 已更改，而您有未保存的编辑。要使用哪份文本？</translation>
    </message>
    <message>
        <source>The scenario is not saved. %1</source>
        <translation>场景未保存。%1</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Saved %1. The run&apos;s commands and bookmarks need File &gt; Save recording.</source>
        <translation>已保存 %1。本次推演的命令和书签需用“文件 &gt; 保存推演记录”保存。</translation>
    </message>
</context>
<context>
    <name>sandtable::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit the scenario</source>
        <translation>编辑场景(&amp;E)</translation>
    </message>
    <message>
        <source>Show the palette, the forms and the text, or put them away</source>
        <translation>显示或收起素材、表单和文本面板</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>Start a scenario on an empty map</source>
        <translation>在空白地图上新建场景</translation>
    </message>
    <message>
        <source>&amp;Save the scenario</source>
        <translation>保存场景(&amp;S)</translation>
    </message>
    <message>
        <source>Write the text to its file</source>
        <translation>把文本写入它的文件</translation>
    </message>
    <message>
        <source>Save the scenario &amp;as…</source>
        <translation>场景另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Write the text to another file</source>
        <translation>把文本写入另一个文件</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Take back the last edit, on the map or in the text</source>
        <translation>撤销在地图上或文本中的上一次编辑</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Make the edit again</source>
        <translation>重做该编辑</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Move what is selected to the clipboard</source>
        <translation>把所选内容移到剪贴板</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Put what is selected on the clipboard, as scenario text</source>
        <translation>把所选内容以场景文本的形式复制到剪贴板</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Add what is on the clipboard</source>
        <translation>添加剪贴板上的内容</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>Add a copy beside what is selected</source>
        <translation>在所选内容旁添加一个副本</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Take what is selected out of the scenario</source>
        <translation>从场景中删除所选内容</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>全部(&amp;A)</translation>
    </message>
    <message>
        <source>Select every entity, zone and place</source>
        <translation>选择所有实体、区域和地点</translation>
    </message>
    <message>
        <source>The &amp;next</source>
        <translation>下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Select the next entity, zone or place</source>
        <translation>选择下一个实体、区域或地点</translation>
    </message>
    <message>
        <source>The &amp;previous</source>
        <translation>上一个(&amp;P)</translation>
    </message>
    <message>
        <source>Select the previous entity, zone or place</source>
        <translation>选择上一个实体、区域或地点</translation>
    </message>
    <message>
        <source>Its ne&amp;xt point</source>
        <translation>它的下一个点(&amp;X)</translation>
    </message>
    <message>
        <source>Select the next point of the route or zone</source>
        <translation>选择路线或区域的下一个点</translation>
    </message>
    <message>
        <source>Its pre&amp;vious point</source>
        <translation>它的上一个点(&amp;V)</translation>
    </message>
    <message>
        <source>Select the previous point of the route or zone</source>
        <translation>选择路线或区域的上一个点</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>Move what is selected a little way across the map</source>
        <translation>把所选内容在地图上移动一小段</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>向左(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>向右(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>向上(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>向下(&amp;D)</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>工具(&amp;O)</translation>
    </message>
    <message>
        <source>Pick things and drag them</source>
        <translation>选取并拖动</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>路线(&amp;R)</translation>
    </message>
    <message>
        <source>Add waypoints to an entity&apos;s route</source>
        <translation>为实体的路线添加航路点</translation>
    </message>
    <message>
        <source>&amp;Circle</source>
        <translation>圆形(&amp;C)</translation>
    </message>
    <message>
        <source>Draw a round zone</source>
        <translation>绘制圆形区域</translation>
    </message>
    <message>
        <source>Pol&amp;ygon</source>
        <translation>多边形(&amp;Y)</translation>
    </message>
    <message>
        <source>Draw a zone by its corners</source>
        <translation>按顶点绘制区域</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>地点(&amp;P)</translation>
    </message>
    <message>
        <source>Name a point that routes can lead to</source>
        <translation>命名一个路线可以通往的点</translation>
    </message>
    <message>
        <source>Ru&amp;ler</source>
        <translation>标尺(&amp;L)</translation>
    </message>
    <message>
        <source>Measure range and bearing</source>
        <translation>测量距离和方位</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Entity</source>
        <translation>实体(&amp;E)</translation>
    </message>
    <message>
        <source>Choose a type in the palette, and place it</source>
        <translation>在素材面板中选择类型，然后放置</translation>
    </message>
    <message>
        <source>Show in the te&amp;xt</source>
        <translation>在文本中显示(&amp;X)</translation>
    </message>
    <message>
        <source>Go to where the selection is written</source>
        <translation>转到所选内容在文本中的位置</translation>
    </message>
    <message>
        <source>&amp;Find in the text</source>
        <translation>在文本中查找(&amp;F)</translation>
    </message>
    <message>
        <source>Search the scenario&apos;s text</source>
        <translation>搜索场景的文本</translation>
    </message>
    <message>
        <source>Complete the &amp;word</source>
        <translation>补全单词(&amp;W)</translation>
    </message>
    <message>
        <source>List the keys and names that fit here</source>
        <translation>列出此处可用的键和名称</translation>
    </message>
    <message>
        <source>&amp;Next fault</source>
        <translation>下一个错误(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the next fault or notice in the text</source>
        <translation>转到文本中的下一个错误或提示</translation>
    </message>
    <message>
        <source>Paste &amp;here</source>
        <translation>粘贴到这里(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Undo “%1”</source>
        <translation>撤销“%1”(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo “%1”</source>
        <translation>重做“%1”(&amp;R)</translation>
    </message>
    <message>
        <source>Propert&amp;ies</source>
        <translation>设置(&amp;I)</translation>
    </message>
    <message>
        <source>Go to the form of what is selected</source>
        <translation>转到所选内容的表单</translation>
    </message>
    <message>
        <source>&amp;Sensor</source>
        <translation>传感器(&amp;S)</translation>
    </message>
    <message>
        <source>Give the selected entity or type a sensor</source>
        <translation>为所选实体或类型添加传感器</translation>
    </message>
    <message>
        <source>&amp;Timed event</source>
        <translation>定时事件(&amp;T)</translation>
    </message>
    <message>
        <source>Make something happen at a given time</source>
        <translation>让某事在指定的时间发生</translation>
    </message>
    <message>
        <source>&amp;Rule</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>Make something happen whenever something else does</source>
        <translation>每当某事发生时就执行某些动作</translation>
    </message>
    <message>
        <source>Sc&amp;hedule</source>
        <translation>日程(&amp;H)</translation>
    </message>
</context>
<context>
    <name>sandtable::Editor</name>
    <message>
        <source>Palette</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>日程</translation>
    </message>
    <message>
        <source>The scenario has changed, so the recording %1 ends here. It holds the run as it was before.</source>
        <translation>场景已更改，因此推演记录 %1 到此为止。其中保存的是更改前的推演。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The text has a fault, so the last good run stays. %1</source>
        <translation>文本中有错误，因此保留上一次正常的推演。%1</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 cannot be read as UTF-8 text.</source>
        <translation>%1 无法按 UTF-8 文本读取。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>sandtable::EntitiesPanel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>阵营</translation>
    </message>
    <message>
        <source>Speed
m/s</source>
        <translation>速度
m/s</translation>
    </message>
    <message>
        <source>Alt
m</source>
        <translation>高度
m</translation>
    </message>
    <message>
        <source>Hdg
°</source>
        <translation>航向
°</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Filter by name, side or type</source>
        <translation>按名称、阵营或类型筛选</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>No entity matches the filter.</source>
        <translation>没有符合筛选条件的实体。</translation>
    </message>
    <message>
        <source>Entities appear here while they are in the scenario.</source>
        <translation>场景中现有的实体将显示在这里。</translation>
    </message>
</context>
<context>
    <name>sandtable::ExperimentPanel</name>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>Run the experiment that its panel describes, or stop it. Finished runs are kept</source>
        <translation>运行面板中设定的实验，或将其停止。已完成的推演会保留</translation>
    </message>
    <message>
        <source>&amp;Play the run</source>
        <translation>播放此次推演(&amp;P)</translation>
    </message>
    <message>
        <source>Play the run that is picked in the experiment&apos;s list, exactly as it went</source>
        <translation>原样播放实验列表中选中的推演</translation>
    </message>
    <message>
        <source>Sort by &amp;value</source>
        <translation>按数值排序(&amp;V)</translation>
    </message>
    <message>
        <source>List the experiment&apos;s runs from the highest value down, or from the lowest up</source>
        <translation>将实验的各次推演按数值从高到低或从低到高排列</translation>
    </message>
    <message>
        <source>Save the &amp;table…</source>
        <translation>保存表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Write the experiment&apos;s finished runs as CSV, with all measures</source>
        <translation>将实验中已完成的推演及全部指标写为 CSV</translation>
    </message>
    <message>
        <source>Progress of the experiment</source>
        <translation>实验进度</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>The measure that the histograms and the list show</source>
        <translation>直方图和列表所显示的指标</translation>
    </message>
    <message>
        <source>No measures</source>
        <translation>没有指标</translation>
    </message>
    <message>
        <source>Save the experiment&apos;s table</source>
        <translation>保存实验的表格</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>The table is not saved. %1</source>
        <translation>表格未保存。%1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1 / %2 次推演</translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation>已停止于 %1</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 次失败</translation>
    </message>
    <message>
        <source>open %1 to play them</source>
        <translation>打开 %1 后才能播放</translation>
    </message>
    <message>
        <source>of an earlier text</source>
        <translation>基于较早的文本</translation>
    </message>
    <message>
        <source>A recording holds one run. Open its scenario to experiment with it.</source>
        <translation>推演记录只含一次推演。请打开其场景再做实验。</translation>
    </message>
    <message>
        <source>This scenario has no measures, so its runs cannot be compared. Add a line such as this to its text, and start the experiment then:</source>
        <translation>此场景没有指标，因此无法比较各次推演。请在文本中添加类似下面的一行，再开始实验：</translation>
    </message>
    <message>
        <source>Start runs the scenario with many seeds, and a histogram of each measure appears here. To compare variants, give the scenario parameters.</source>
        <translation>点击“开始”后将用多个随机种子运行场景，各指标的直方图会显示在这里。要比较不同方案，请为场景添加参数。</translation>
    </message>
    <message>
        <source>Type some values of a parameter, with commas between them, and press Start. A histogram of each variant appears here.</source>
        <translation>输入某个参数的几个取值，用英文逗号分隔，然后点击“开始”。各方案的直方图会显示在这里。</translation>
    </message>
    <message>
        <source>Every run has failed. %1</source>
        <translation>所有推演均已失败。%1</translation>
    </message>
    <message>
        <source>No run has given this measure a number. The list shows what they gave.</source>
        <translation>没有一次推演为此指标给出数值。列表中显示了它们的结果。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Run the scenario with many seeds and values, and compare the outcomes</source>
        <translation>用多个随机种子和参数取值运行场景，并比较结果</translation>
    </message>
    <message>
        <source>E&amp;xperiment</source>
        <translation>实验(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Back to the scenario&apos;s own run</source>
        <translation>返回场景自身的推演(&amp;B)</translation>
    </message>
    <message>
        <source>Leave the experiment&apos;s run, and play the scenario with its own seed and values</source>
        <translation>离开实验的推演，用场景自身的随机种子和参数取值播放</translation>
    </message>
    <message>
        <source>Back to its own run</source>
        <translation>返回自身的推演</translation>
    </message>
    <message>
        <source>Unsaved results</source>
        <translation>未保存的结果</translation>
    </message>
    <message>
        <source>The experiment has results that no file holds.
Save its table first?</source>
        <translation>实验结果尚未保存到文件。
要先保存表格吗？</translation>
    </message>
    <message>
        <source>This is a run of an experiment: seed %1. The scenario itself is unchanged.</source>
        <translation>这是实验中的一次推演：种子 %1。场景本身未改变。</translation>
    </message>
</context>
<context>
    <name>sandtable::ExportDialog</name>
    <message>
        <source>Exporting %1…</source>
        <translation>正在导出 %1…</translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation>未导出任何内容。%1</translation>
    </message>
    <message>
        <source>%1 is written.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Export the run</source>
        <translation>导出推演</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>截止时间</translation>
    </message>
    <message>
        <source>Sample every</source>
        <translation>采样间隔</translation>
    </message>
    <message>
        <source>Entities: %1</source>
        <translation>实体：%1</translation>
    </message>
    <message>
        <source>Chart data</source>
        <translation>图表数据</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>The branch “%1” is computed from its start, with its commands. The window&apos;s run goes on undisturbed.</source>
        <translation>分支“%1”将连同其命令从头计算。窗口中的推演不受影响。</translation>
    </message>
    <message>
        <source>“Until” needs a time from the start, such as 25 min or 0:25:00.</source>
        <translation>“截止时间”应为从起点算起的时间，如 25 min 或 0:25:00。</translation>
    </message>
    <message>
        <source>“Sample every” needs a multiple of the step, which is %1.</source>
        <translation>“采样间隔”应为步长（%1）的整数倍。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
</context>
<context>
    <name>sandtable::FilmJob</name>
    <message>
        <source>Film</source>
        <translation>影片</translation>
    </message>
    <message>
        <source>The film&apos;s progress</source>
        <translation>影片的进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancel the film</source>
        <translation>取消制作影片</translation>
    </message>
    <message>
        <source>The film is saved: %1.</source>
        <translation>影片已保存：%1。</translation>
    </message>
    <message>
        <source>The film is cancelled.</source>
        <translation>影片已取消。</translation>
    </message>
    <message>
        <source>The film is not saved. %1</source>
        <translation>影片未保存。%1</translation>
    </message>
    <message>
        <source>Film: starting</source>
        <translation>影片：正在开始</translation>
    </message>
    <message>
        <source>Film: %1 of %2</source>
        <translation>影片：%1 / %2</translation>
    </message>
</context>
<context>
    <name>sandtable::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>sandtable::GoMenu</name>
    <message>
        <source>Bookmark %1</source>
        <translation>书签 %1</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Go to time…</source>
        <translation>转到时间(&amp;G)…</translation>
    </message>
    <message>
        <source>Go to time</source>
        <translation>转到时间</translation>
    </message>
    <message>
        <source>Move along the &amp;timeline</source>
        <translation>沿时间轴移动(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Previous mark</source>
        <translation>上一个标记(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next mark</source>
        <translation>下一个标记(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Add a bookmark…</source>
        <translation>添加书签(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Rename this bookmark…</source>
        <translation>重命名此书签(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;move this bookmark</source>
        <translation>删除此书签(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Bookmarks</source>
        <translation>书签(&amp;B)</translation>
    </message>
    <message>
        <source>Jump to this bookmark</source>
        <translation>跳到此书签</translation>
    </message>
    <message>
        <source>There is no bookmark yet</source>
        <translation>还没有书签</translation>
    </message>
    <message>
        <source>&amp;Go to T+%1</source>
        <translation>转到 T+%1(&amp;G)</translation>
    </message>
    <message>
        <source>Run &amp;until here</source>
        <translation>运行到这里(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Rename the bookmark…</source>
        <translation>重命名书签(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Add a bookmark here…</source>
        <translation>在这里添加书签(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;move the bookmark</source>
        <translation>删除书签(&amp;M)</translation>
    </message>
    <message>
        <source>Rename the bookmark</source>
        <translation>重命名书签</translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Name of the bookmark at T+%1</source>
        <translation>T+%1 处书签的名称</translation>
    </message>
    <message>
        <source>A bookmark needs a name.</source>
        <translation>书签需要一个名称。</translation>
    </message>
</context>
<context>
    <name>sandtable::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>How to read %1</source>
        <translation>如何读取 %1</translation>
    </message>
    <message>
        <source>Speed of routes without times</source>
        <translation>无时间路线的速度</translation>
    </message>
    <message>
        <source>Such as 10 kn</source>
        <translation>如 10 kn</translation>
    </message>
    <message>
        <source>Hide gaps longer than</source>
        <translation>隐藏长于此值的间断</translation>
    </message>
    <message>
        <source>Never; or such as 10 min</source>
        <translation>从不；或如 10 min</translation>
    </message>
    <message>
        <source>Copy for a scenario</source>
        <translation>复制为场景片段</translation>
    </message>
    <message>
        <source>Copies these choices as the lines that a scenario needs to read this file</source>
        <translation>把这些选项复制为场景读取此文件所需的几行文本</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>sandtable::Importer</name>
    <message>
        <source>Import a track file</source>
        <translation>导入航迹文件</translation>
    </message>
    <message>
        <source>Tracks, routes and areas (%1)</source>
        <translation>航迹、路线和区域 (%1)</translation>
    </message>
    <message>
        <source>Line %1:</source>
        <translation>第 %1 行：</translation>
    </message>
</context>
<context>
    <name>sandtable::InspectorPanel</name>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>绘图</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Timers as of T+%1</source>
        <translation>计时器（截至 T+%1）</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>计时器</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Plot, or stop plotting</source>
        <translation>绘图或停止绘图</translation>
    </message>
    <message>
        <source>This entity has left the scenario.</source>
        <translation>此实体已离开场景。</translation>
    </message>
    <message>
        <source>Select an entity to see its state, attributes, components and timers.</source>
        <translation>选择一个实体，即可查看它的状态、属性、组件和计时器。</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Stop plotting this</source>
        <translation>停止绘制此项</translation>
    </message>
    <message>
        <source>Plot this, or drag the row onto a plot</source>
        <translation>绘制此项，或把这一行拖到图上</translation>
    </message>
</context>
<context>
    <name>sandtable::JobDialog</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>sandtable::KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Find an action or a key</source>
        <translation>查找操作或按键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>In the panel %1</source>
        <translation>在“%1”面板中</translation>
    </message>
    <message>
        <source>Keys without Ctrl work wherever the focus is, except in a text field.</source>
        <translation>不带 Ctrl 的快捷键在文本框以外的任何地方都有效。</translation>
    </message>
    <message>
        <source>  or  </source>
        <translation>  或  </translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>在地图上</translation>
    </message>
    <message>
        <source>Pan; with Shift, four times as far</source>
        <translation>平移；按住 Shift 时距离为四倍</translation>
    </message>
    <message>
        <source>Fit the scenario</source>
        <translation>显示整个场景</translation>
    </message>
    <message>
        <source>On the timeline</source>
        <translation>在时间轴上</translation>
    </message>
    <message>
        <source>A little earlier, later</source>
        <translation>稍早、稍晚</translation>
    </message>
    <message>
        <source>A tick earlier, later</source>
        <translation>早一格、晚一格</translation>
    </message>
    <message>
        <source>To the start, to the end</source>
        <translation>到起点、到终点</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任何地方</translation>
    </message>
    <message>
        <source>Next control, previous control</source>
        <translation>下一个控件、上一个控件</translation>
    </message>
    <message>
        <source>The actions for a row, the map or the timeline</source>
        <translation>某一行、地图或时间轴的操作</translation>
    </message>
    <message>
        <source>Menu key</source>
        <translation>菜单键</translation>
    </message>
    <message>
        <source>Copy a table&apos;s highlighted row</source>
        <translation>复制表格中高亮的行</translation>
    </message>
    <message>
        <source>Cancel a load or a seek; clear a filter</source>
        <translation>取消加载或跳转；清除筛选</translation>
    </message>
</context>
<context>
    <name>sandtable::LanesView</name>
    <message>
        <source>Schedule</source>
        <translation>日程</translation>
    </message>
    <message>
        <source>Re-time it to the next round time</source>
        <translation>把它调到相邻的整数时间</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>提前(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>推迟(&amp;L)</translation>
    </message>
    <message>
        <source>Show in the &amp;text</source>
        <translation>在文本中显示(&amp;T)</translation>
    </message>
    <message>
        <source>Show where it is written</source>
        <translation>显示它写在哪里</translation>
    </message>
    <message>
        <source>&amp;Go to its time</source>
        <translation>转到它的时间(&amp;G)</translation>
    </message>
    <message>
        <source>Move the run to where it begins</source>
        <translation>把推演移到它开始的时刻</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Show less time</source>
        <translation>显示更短的时段</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Show more time</source>
        <translation>显示更长的时段</translation>
    </message>
    <message>
        <source>&amp;Fit the run</source>
        <translation>适应整个推演(&amp;F)</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>显示整个推演</translation>
    </message>
    <message>
        <source>A click goes to that time, and the wheel zooms.</source>
        <translation>点击可转到该时间，滚轮可缩放。</translation>
    </message>
    <message>
        <source>Drag to re-time it.</source>
        <translation>拖动可调整它的时间。</translation>
    </message>
    <message>
        <source>%1 are at this time. The arrow keys reach each.</source>
        <translation>此时刻有 %1 项。可用方向键逐个选中。</translation>
    </message>
    <message>
        <source>Lanes of the schedule</source>
        <translation>日程的泳道</translation>
    </message>
    <message>
        <source>Time in sight</source>
        <translation>可见的时段</translation>
    </message>
    <message>
        <source>Lanes in sight</source>
        <translation>可见的泳道</translation>
    </message>
    <message>
        <source>No entity matches the filter.</source>
        <translation>没有符合筛选条件的实体。</translation>
    </message>
    <message>
        <source>The text has a fault, so this is the schedule of an earlier one. Mend that first.</source>
        <translation>文本中有错误，因此这是先前文本的日程。请先修正错误。</translation>
    </message>
    <message>
        <source>The schedule is being computed again. Try in a moment.</source>
        <translation>正在重新计算日程。请稍后再试。</translation>
    </message>
    <message>
        <source>Re-time “%1”</source>
        <translation>调整“%1”的时间</translation>
    </message>
    <message>
        <source>Each entity&apos;s legs, phases and events will appear here.</source>
        <translation>每个实体的航段、阶段和事件将显示在这里。</translation>
    </message>
</context>
<context>
    <name>sandtable::Launch</name>
    <message>
        <source>%1: the recording would replace the file that is being played</source>
        <translation>%1：推演记录会覆盖正在播放的文件</translation>
    </message>
    <message>
        <source>%1: the log of a recording is written by sandtable-cli replay --log</source>
        <translation>%1：推演记录的日志请用 sandtable-cli replay --log 写出</translation>
    </message>
</context>
<context>
    <name>sandtable::LayerMenu</name>
    <message>
        <source>Map &amp;layers</source>
        <translation>地图图层(&amp;L)</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>尾迹</translation>
    </message>
    <message>
        <source>Sensor rings</source>
        <translation>传感器范围</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>探测到的目标</translation>
    </message>
    <message>
        <source>Messages and effects</source>
        <translation>消息和效果</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加图形</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>城镇</translation>
    </message>
    <message>
        <source>Graticule</source>
        <translation>经纬网</translation>
    </message>
    <message>
        <source>Shaded relief</source>
        <translation>地形晕渲</translation>
    </message>
    <message>
        <source>Base maps</source>
        <translation>底图</translation>
    </message>
    <message>
        <source>Fade the base maps</source>
        <translation>淡化底图</translation>
    </message>
    <message>
        <source>Switch all layers on</source>
        <translation>打开所有图层</translation>
    </message>
</context>
<context>
    <name>sandtable::LinesPanel</name>
    <message>
        <source>%1 of %2 busy, %3 waiting</source>
        <translation>%1 / %2 忙，%3 个在等待</translation>
    </message>
    <message>
        <source>Service and customers</source>
        <translation>服务与顾客</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>已等待</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>已服务</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>平均等待</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>being served</source>
        <translation>正在接受服务</translation>
    </message>
    <message>
        <source>no. %1 in line</source>
        <translation>排第 %1 位</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>Each entity that has a service appears here, with who is being served and who waits.</source>
        <translation>提供服务的实体将显示在这里，并列出谁在接受服务、谁在等待。</translation>
    </message>
</context>
<context>
    <name>sandtable::LogPanel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Filter the log</source>
        <translation>筛选日志</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有类别</translation>
    </message>
    <message>
        <source>Older lines dropped: %1</source>
        <translation>已丢弃较早的行：%1</translation>
    </message>
    <message>
        <source>No line matches the filters.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
    <message>
        <source>Notes, arrivals, contacts and all else that happens appear here.</source>
        <translation>注记、到达、探测以及发生的其他一切将显示在这里。</translation>
    </message>
</context>
<context>
    <name>sandtable::MainWindow</name>
    <message>
        <source>Controls</source>
        <translation>控制栏</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
</context>
<context>
    <name>sandtable::MapEditor</name>
    <message>
        <source>The text has a fault. This is the last good run.</source>
        <translation>文本中有错误。这是上一次正常的推演。</translation>
    </message>
    <message>
        <source>The text has a fault, so there is no run yet.</source>
        <translation>文本有错误，因此还没有推演。</translation>
    </message>
</context>
<context>
    <name>sandtable::MapView</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source> · computing…</source>
        <translation> · 计算中…</translation>
    </message>
    <message>
        <source> · ended at %1</source>
        <translation> · 结束于 %1</translation>
    </message>
</context>
<context>
    <name>sandtable::MessagesPanel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来自</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Events change the world by messages. Those of the latest frame that had any appear here.</source>
        <translation>事件通过消息改变世界。最近一个有消息的帧，其消息将显示在这里。</translation>
    </message>
    <message>
        <source>Frame at T+%1
Shown: %2 of %3</source>
        <translation>T+%1 的帧
已显示：%2 / %3</translation>
    </message>
    <message>
        <source>Frame at T+%1
Messages: %2</source>
        <translation>T+%1 的帧
消息：%2</translation>
    </message>
</context>
<context>
    <name>sandtable::NodeDesk</name>
    <message>
        <source>Listen for no&amp;des…</source>
        <translation>监听节点(&amp;D)…</translation>
    </message>
    <message>
        <source>Let models in other processes join the run</source>
        <translation>让其他进程中的模型加入推演</translation>
    </message>
    <message>
        <source>Stop l&amp;istening</source>
        <translation>停止监听(&amp;I)</translation>
    </message>
    <message>
        <source>Close the port, and end the calls of all nodes</source>
        <translation>关闭端口，并断开所有节点</translation>
    </message>
    <message>
        <source>End the call of the node that is picked, and wait for it no longer</source>
        <translation>断开所选节点，不再等待它</translation>
    </message>
    <message>
        <source>State of the nodes</source>
        <translation>节点状态</translation>
    </message>
    <message>
        <source>Show the Nodes panel</source>
        <translation>显示节点面板</translation>
    </message>
    <message>
        <source>The scenario waits for nodes (%1), but nothing listens for them. Choose “Listen for nodes” in the Run menu, or start with --listen.</source>
        <translation>场景在等待节点（%1），但尚未监听。请在“运行”菜单中选择“监听节点”，或用 --listen 启动。</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>正在等待 %1</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>节点：%1</translation>
    </message>
    <message>
        <source>Listen for nodes</source>
        <translation>监听节点</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>监听</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Late after</source>
        <translation>超时时限</translation>
    </message>
    <message>
        <source>A late node</source>
        <translation>超时的节点</translation>
    </message>
    <message>
        <source>is dropped</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>is waited for</source>
        <translation>继续等待</translation>
    </message>
    <message>
        <source>An address that other machines can reach needs all three of these files.</source>
        <translation>其他计算机可访问的地址需要以下三个文件。</translation>
    </message>
    <message>
        <source>Token file</source>
        <translation>令牌文件</translation>
    </message>
    <message>
        <source>TLS certificate</source>
        <translation>TLS 证书</translation>
    </message>
    <message>
        <source>TLS key</source>
        <translation>TLS 私钥</translation>
    </message>
    <message>
        <source>“Late after” must be a time above 0, such as 500 ms.</source>
        <translation>“超时时限”必须是大于 0 的时间，例如 500 ms。</translation>
    </message>
</context>
<context>
    <name>sandtable::NodesPanel</name>
    <message>
        <source>Not joined yet</source>
        <translation>尚未加入</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Late, awaited</source>
        <translation>超时，等待中</translation>
    </message>
    <message>
        <source>Lost, awaited</source>
        <translation>失联，等待中</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>已失联</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>已断开</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>已离开</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Drop the pi&amp;cked node</source>
        <translation>断开所选节点(&amp;C)</translation>
    </message>
    <message>
        <source>Nodes appear here as they connect to %1.</source>
        <translation>连接到 %1 的节点将显示在此处。</translation>
    </message>
    <message>
        <source>Models in other processes can join the run as nodes, and appear here. Choose “Listen for nodes” in the Run menu, or start with --listen.</source>
        <translation>其他进程中的模型可作为节点加入推演，并显示在此处。请在“运行”菜单中选择“监听节点”，或用 --listen 启动。</translation>
    </message>
    <message>
        <source>Listening on
%1</source>
        <translation>正在监听
%1</translation>
    </message>
    <message>
        <source>Wrong tokens: %1</source>
        <translation>令牌错误：%1 次</translation>
    </message>
</context>
<context>
    <name>sandtable::PalettePanel</name>
    <message>
        <source>Side of new entities</source>
        <translation>新实体的阵营</translation>
    </message>
    <message>
        <source>Types of entity</source>
        <translation>实体类型</translation>
    </message>
    <message>
        <source>Pick a type, then click the map</source>
        <translation>选择类型，然后点击地图</translation>
    </message>
    <message>
        <source>Type&apos;s side</source>
        <translation>沿用类型的阵营</translation>
    </message>
</context>
<context>
    <name>sandtable::PlotCard</name>
    <message>
        <source>%1
Drag it to another plot.</source>
        <translation>%1
可拖到另一张图上。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1，对比 %2</translation>
    </message>
    <message>
        <source>Left and Right move the cursor, and with Shift the view. Plus and Minus zoom, and F shows the whole run.</source>
        <translation>左右方向键移动游标，按住 Shift 则移动视野。加号和减号缩放，F 显示整个推演。</translation>
    </message>
    <message>
        <source>computing…</source>
        <translation>计算中…</translation>
    </message>
</context>
<context>
    <name>sandtable::Presenter</name>
    <message>
        <source>Previous not&amp;e</source>
        <translation>上一条注记(&amp;E)</translation>
    </message>
    <message>
        <source>Go back to the note before. In a presentation, Page Up does too</source>
        <translation>回到上一条注记。演示时也可按 Page Up</translation>
    </message>
    <message>
        <source>Next n&amp;ote</source>
        <translation>下一条注记(&amp;O)</translation>
    </message>
    <message>
        <source>Compute the run up to its next note. In a presentation, Page Down does too</source>
        <translation>把推演计算到下一条注记。演示时也可按 Page Down</translation>
    </message>
    <message>
        <source>Pr&amp;esent</source>
        <translation>演示(&amp;E)</translation>
    </message>
    <message>
        <source>Fill the screen with the map, with the scenario&apos;s notes as captions</source>
        <translation>全屏显示地图，以场景的注记作为字幕</translation>
    </message>
    <message>
        <source>Back to the panels. Esc does too</source>
        <translation>返回面板。也可按 Esc</translation>
    </message>
    <message>
        <source>Stop pr&amp;esenting</source>
        <translation>停止演示(&amp;E)</translation>
    </message>
</context>
<context>
    <name>sandtable::ProblemsView</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Faults in a file, what was skipped in it, and why a run failed appear here.</source>
        <translation>文件中的错误、被跳过的内容以及推演失败的原因将显示在这里。</translation>
    </message>
</context>
<context>
    <name>sandtable::PropertiesPanel</name>
    <message>
        <source>Properties</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Show the scenario&apos;s settings</source>
        <translation>显示场景的设置</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a sensor, a rule, a timed event or another setting.</source>
        <translation>添加传感器、规则、定时事件或其他设置。</translation>
    </message>
    <message>
        <source>The form is back once the text&apos;s YAML is mended.</source>
        <translation>修正文本的 YAML 后，表单就会恢复。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The text has changed meanwhile. Press Enter to write this.</source>
        <translation>文本在此期间已更改。按 Enter 写入此值。</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>%1
It does not fit what is there now.</source>
        <translation>%1
它与那里现有的内容不符。</translation>
    </message>
    <message>
        <source>Select the entity or type that is to have the sensor.</source>
        <translation>请选择要添加传感器的实体或类型。</translation>
    </message>
</context>
<context>
    <name>sandtable::QueuePanel</name>
    <message>
        <source>Due</source>
        <translation>到期</translation>
    </message>
    <message>
        <source>In</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Pri</source>
        <translation>优先</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Affinity</source>
        <translation>亲和性</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>(%1) %2</source>
        <translation>(%1) %2</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>组 %1</translation>
    </message>
    <message>
        <source>ran %1×</source>
        <translation>已执行 %1 次</translation>
    </message>
    <message>
        <source>first</source>
        <translation>最先</translation>
    </message>
    <message>
        <source>last</source>
        <translation>最后</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>键 %1</translation>
    </message>
    <message>
        <source>aborted</source>
        <translation>已中止</translation>
    </message>
    <message>
        <source>abort scheduled</source>
        <translation>已安排中止</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>held</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>running</source>
        <translation>执行中</translation>
    </message>
    <message>
        <source>Event queue</source>
        <translation>事件队列</translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation>按文本筛选</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有类别</translation>
    </message>
    <message>
        <source>A recording that is shown from its samples has no queue.</source>
        <translation>按采样显示的推演记录没有队列。</translation>
    </message>
    <message>
        <source>No pending event matches the filters.</source>
        <translation>没有符合筛选条件的待执行事件。</translation>
    </message>
    <message>
        <source>Pending events appear here, in the order in which they will run.</source>
        <translation>待执行的事件将按执行顺序显示在这里。</translation>
    </message>
    <message>
        <source>As of T+%1: a long queue is listed less often.</source>
        <translation>截至 T+%1：队列较长时刷新得较慢。</translation>
    </message>
</context>
<context>
    <name>sandtable::QueueStrip</name>
    <message>
        <source>Pending events by time left</source>
        <translation>按剩余时间统计的待执行事件</translation>
    </message>
    <message>
        <source>Pending events by time left. Click to scroll to them.</source>
        <translation>按剩余时间统计的待执行事件。点击可滚动到相应位置。</translation>
    </message>
</context>
<context>
    <name>sandtable::RecordingControl</name>
    <message>
        <source>Recording</source>
        <translation>记录中</translation>
    </message>
    <message>
        <source>Save a recording</source>
        <translation>保存推演记录</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>推演记录</translation>
    </message>
    <message>
        <source>The recording is not saved. %1</source>
        <translation>推演记录未保存。%1</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Recording has stopped. %1</source>
        <translation>记录已停止。%1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Recording failed</source>
        <translation>记录失败</translation>
    </message>
    <message>
        <source>%1
Click to save to another file.</source>
        <translation>%1
点击可保存到其他文件。</translation>
    </message>
    <message>
        <source>This run has commands, branches, bookmarks or messages of nodes that no recording holds.
Save a recording first?</source>
        <translation>此推演中有命令、分支、书签或节点消息尚未存入推演记录。
要先保存推演记录吗？</translation>
    </message>
</context>
<context>
    <name>sandtable::Recovery</name>
    <message>
        <source>Unsaved edits would not survive a crash. %1: %2</source>
        <translation>程序崩溃时，未保存的编辑将会丢失。%1：%2</translation>
    </message>
    <message>
        <source>Edits to %1 from %2 were never saved.</source>
        <translation>%2 对 %1 所做的编辑尚未保存。</translation>
    </message>
    <message>
        <source>Restore them</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
</context>
<context>
    <name>sandtable::RowWidget</name>
    <message>
        <source>Name of %1</source>
        <translation>%1 的名称</translation>
    </message>
</context>
<context>
    <name>sandtable::RunList</name>
    <message>
        <source>Run</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Runs of the experiment</source>
        <translation>实验的各次推演</translation>
    </message>
    <message>
        <source>Each run is listed here when it has finished. A double click plays it.</source>
        <translation>每次推演完成后会列在这里。双击即可播放。</translation>
    </message>
</context>
<context>
    <name>sandtable::RunMenu</name>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Threads</source>
        <translation>线程(&amp;T)</translation>
    </message>
    <message>
        <source>Memory for the &amp;history</source>
        <translation>历史占用的内存(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Play back&amp;wards</source>
        <translation>倒放(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Step one frame</source>
        <translation>前进一帧(&amp;S)</translation>
    </message>
    <message>
        <source>Step one frame bac&amp;k</source>
        <translation>后退一帧(&amp;K)</translation>
    </message>
    <message>
        <source>Step one e&amp;vent</source>
        <translation>前进一个事件(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>Run &amp;until…</source>
        <translation>运行到(&amp;U)…</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>运行到</translation>
    </message>
    <message>
        <source>Run u&amp;ntil this event</source>
        <translation>运行到此事件(&amp;N)</translation>
    </message>
    <message>
        <source>Break &amp;on this entity</source>
        <translation>在此实体上中断(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Breakpoints…</source>
        <translation>断点(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加快(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减慢(&amp;L)</translation>
    </message>
    <message>
        <source>R&amp;eal time</source>
        <translation>实时(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Maximum speed</source>
        <translation>最快速度(&amp;M)</translation>
    </message>
    <message>
        <source>One for each core (%1)</source>
        <translation>每个核心一个（%1）</translation>
    </message>
    <message>
        <source>How many threads run events. No result depends on it</source>
        <translation>执行事件的线程数。不影响任何结果</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>More memory makes going back quicker in a long run</source>
        <translation>内存越多，在长推演中后退越快</translation>
    </message>
    <message>
        <source>Edit the breakpoints</source>
        <translation>编辑断点</translation>
    </message>
    <message>
        <source>%1 of %2 breakpoints</source>
        <translation>%1 / %2 个断点</translation>
    </message>
    <message>
        <source>1 breakpoint</source>
        <translation>1 个断点</translation>
    </message>
    <message>
        <source>%1 breakpoints</source>
        <translation>%1 个断点</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
</context>
<context>
    <name>sandtable::RunStatus</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>播放中</translation>
    </message>
    <message>
        <source>Playing backwards</source>
        <translation>倒放中</translation>
    </message>
    <message>
        <source>Seeking</source>
        <translation>跳转中</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>已失败</translation>
    </message>
    <message>
        <source>State of the run</source>
        <translation>推演状态</translation>
    </message>
    <message>
        <source>Frames computed and frames shown, each second</source>
        <translation>每秒计算的帧数和显示的帧数</translation>
    </message>
    <message>
        <source>logical %1 Hz · display %2 Hz</source>
        <translation>逻辑 %1 Hz · 显示 %2 Hz</translation>
    </message>
    <message>
        <source>Pending events</source>
        <translation>待执行的事件</translation>
    </message>
    <message>
        <source>%1 pending</source>
        <translation>%1 个待执行</translation>
    </message>
    <message>
        <source>Progress of seeking</source>
        <translation>跳转进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancel seeking</source>
        <translation>取消跳转</translation>
    </message>
    <message>
        <source>Stop here (Esc)</source>
        <translation>停在这里（Esc）</translation>
    </message>
    <message>
        <source>to T+%1</source>
        <translation>到 T+%1</translation>
    </message>
</context>
<context>
    <name>sandtable::SchedulePanel</name>
    <message>
        <source>Each entity&apos;s legs, phases and events will appear here.</source>
        <translation>每个实体的航段、阶段和事件将显示在这里。</translation>
    </message>
    <message>
        <source>Filter lanes</source>
        <translation>筛选泳道</translation>
    </message>
    <message>
        <source>Shows the lanes whose name or side has this text</source>
        <translation>显示名称或阵营含有此文本的泳道</translation>
    </message>
    <message>
        <source>Show less time</source>
        <translation>显示更短的时段</translation>
    </message>
    <message>
        <source>Show more time</source>
        <translation>显示更长的时段</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>显示整个推演</translation>
    </message>
    <message>
        <source>Computing the schedule…</source>
        <translation>正在计算日程…</translation>
    </message>
    <message>
        <source>A recording that is shown from its samples has no schedule.</source>
        <translation>按采样显示的推演记录没有日程。</translation>
    </message>
</context>
<context>
    <name>sandtable::SetupForm</name>
    <message>
        <source>Runs</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Runs of each variant</source>
        <translation>每个方案的推演次数</translation>
    </message>
    <message>
        <source>How many seeds each variant is run with. All variants get the same seeds</source>
        <translation>每个方案使用多少个随机种子。所有方案使用相同的种子</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>起始种子</translation>
    </message>
    <message>
        <source>Each further run takes the next number</source>
        <translation>之后的每次推演依次使用下一个数</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>截止</translation>
    </message>
    <message>
        <source>End of each run</source>
        <translation>每次推演的结束时间</translation>
    </message>
    <message>
        <source>In place of the scenario&apos;s duration, such as 90 min</source>
        <translation>用于替代场景的时长，例如 90 min</translation>
    </message>
    <message>
        <source>Vary %1</source>
        <translation>改变 %1</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>%1 的取值</translation>
    </message>
    <message>
        <source>Values of %1 with commas between them, such as 2 km, 5 km. Empty keeps its own</source>
        <translation>%1 的取值，用英文逗号分隔，例如 2 km, 5 km。留空则保持原值</translation>
    </message>
    <message>
        <source>The number of runs must be from 1 to %1.</source>
        <translation>推演次数必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>The first seed must be a whole number from 0.</source>
        <translation>起始种子必须是不小于 0 的整数。</translation>
    </message>
    <message>
        <source>Under Until, give the time at which each run ends, such as 90 min.</source>
        <translation>请在“截止”中填写每次推演的结束时间，例如 90 min。</translation>
    </message>
</context>
<context>
    <name>sandtable::SideMenu</name>
    <message>
        <source>&amp;Side&apos;s view</source>
        <translation>阵营视角(&amp;S)</translation>
    </message>
    <message>
        <source>Side&apos;s view: show on the map only what one side knows</source>
        <translation>阵营视角：地图上只显示某一阵营所知的情况</translation>
    </message>
    <message>
        <source>All sides</source>
        <translation>所有阵营</translation>
    </message>
    <message>
        <source>Show everything on the map</source>
        <translation>在地图上显示一切</translation>
    </message>
    <message>
        <source>Show only what this side knows</source>
        <translation>只显示此阵营所知的情况</translation>
    </message>
</context>
<context>
    <name>sandtable::Stage</name>
    <message>
        <source>Presentation clock</source>
        <translation>演示时钟</translation>
    </message>
    <message>
        <source>%1 backwards</source>
        <translation>%1 倒放</translation>
    </message>
    <message>
        <source>seeking…</source>
        <translation>跳转中…</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>%1, paused</source>
        <translation>%1，已暂停</translation>
    </message>
</context>
<context>
    <name>sandtable::StartPage</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>You can also drop a scenario, a recording or a file of tracks or areas on this window.</source>
        <translation>也可以把场景、推演记录、航迹或区域文件拖到此窗口上。</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>起始页</translation>
    </message>
    <message>
        <source>Play a scenario or a recorded track, and see why things happen.</source>
        <translation>播放场景或实录航迹，看清事情为何发生。</translation>
    </message>
    <message>
        <source> Open a file…</source>
        <translation> 打开文件…</translation>
    </message>
    <message>
        <source>Play →</source>
        <translation>播放 →</translation>
    </message>
    <message>
        <source> New scenario</source>
        <translation> 新建场景</translation>
    </message>
</context>
<context>
    <name>sandtable::TableChooser</name>
    <message>
        <source>Id</source>
        <translation>标识</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>Both in one</source>
        <translation>经纬度同列</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>As it is read</source>
        <translation>读取结果</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Altitude (m)</source>
        <translation>高度（m）</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Microseconds</source>
        <translation>微秒</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>Days, as in a spreadsheet</source>
        <translation>天（同电子表格）</translation>
    </message>
    <message>
        <source>Altitude unit</source>
        <translation>高度单位</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>Kilometres</source>
        <translation>千米</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>%1 (found)</source>
        <translation>%1（已识别）</translation>
    </message>
    <message>
        <source>Routes without times: %1.</source>
        <translation>无时间的路线：%1。</translation>
    </message>
    <message>
        <source>Entities: %1. Positions: %2.</source>
        <translation>实体：%1。位置：%2。</translation>
    </message>
    <message>
        <source>That is only the top of the file.</source>
        <translation>这只是文件的开头部分。</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
</context>
<context>
    <name>sandtable::TextPanel</name>
    <message>
        <source>Scenario text</source>
        <translation>场景文本</translation>
    </message>
    <message>
        <source>Esc leaves it. Ctrl+Space lists what fits.</source>
        <translation>按 Esc 离开。按 Ctrl+Space 列出可用的内容。</translation>
    </message>
    <message>
        <source>Find in the text</source>
        <translation>在文本中查找</translation>
    </message>
    <message>
        <source>Find: Enter for the next, Esc to close</source>
        <translation>查找：Enter 下一个，Esc 关闭</translation>
    </message>
    <message>
        <source>The scenario&apos;s text appears here.</source>
        <translation>场景的文本将显示在这里。</translation>
    </message>
    <message>
        <source>No faults</source>
        <translation>没有错误</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 (and %2 more: F8)</source>
        <translation>%1（另有 %2 个：F8）</translation>
    </message>
</context>
<context>
    <name>sandtable::TimeRuler</name>
    <message>
        <source>Time axis</source>
        <translation>时间坐标轴</translation>
    </message>
    <message>
        <source>The wheel zooms, a drag pans, and a double click shows the whole run.</source>
        <translation>滚轮缩放，拖动平移，双击显示整个推演。</translation>
    </message>
</context>
<context>
    <name>sandtable::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>The arrows, Page Up, Page Down, Home and End move through the run.</source>
        <translation>用方向键、Page Up、Page Down、Home 和 End 在推演中移动。</translation>
    </message>
    <message>
        <source>no end</source>
        <translation>无终点</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
</context>
<context>
    <name>sandtable::TimingPanel</name>
    <message>
        <source>The queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>The log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Measures, charts and trails</source>
        <translation>指标、图表和尾迹</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Copies for the window</source>
        <translation>为窗口复制数据</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>ms a frame</source>
        <translation>每帧毫秒数</translation>
    </message>
    <message>
        <source>Events a frame</source>
        <translation>每帧事件数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>帧耗时</translation>
    </message>
    <message>
        <source>While the run plays, this shows what each kind of work costs in a frame.</source>
        <translation>推演播放时，这里显示每类工作在一帧中的耗时。</translation>
    </message>
    <message>
        <source>A logical frame</source>
        <translation>一个逻辑帧</translation>
    </message>
    <message>
        <source>A display frame</source>
        <translation>一个显示帧</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>The panels and the rest</source>
        <translation>面板及其他</translation>
    </message>
</context>
<context>
    <name>sandtable::Transport</name>
    <message>
        <source>Achieved speed</source>
        <translation>实际倍速</translation>
    </message>
    <message>
        <source>achieved %1×</source>
        <translation>实际 %1×</translation>
    </message>
    <message>
        <source>Scenario time</source>
        <translation>场景时间</translation>
    </message>
    <message>
        <source>Calendar time</source>
        <translation>日历时间</translation>
    </message>
    <message>
        <source>Only some events of this frame have run</source>
        <translation>此帧只执行了部分事件</translation>
    </message>
    <message>
        <source>mid-frame</source>
        <translation>帧中途</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>倍速</translation>
    </message>
    <message>
        <source>Speed: [ slower, ] faster</source>
        <translation>倍速：[ 减慢，] 加快</translation>
    </message>
    <message>
        <source>Typed speed</source>
        <translation>输入的倍速</translation>
    </message>
    <message>
        <source>Type a speed from 0.01 to 10000, or max</source>
        <translation>输入 0.01 到 10000 之间的倍速，或 max</translation>
    </message>
</context>
<context>
    <name>sandtable::ValueEdit</name>
    <message>
        <source>The scenario has none yet</source>
        <translation>场景中还没有</translation>
    </message>
    <message>
        <source>Type a part of a name to see others</source>
        <translation>输入名称的一部分可查看其他项</translation>
    </message>
</context>
<context>
    <name>sandtable::VariantChart</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Comparison of the variants</source>
        <translation>各方案的比较</translation>
    </message>
    <message>
        <source>Mean, 95% interval</source>
        <translation>均值，95% 区间</translation>
    </message>
    <message>
        <source>Paired difference</source>
        <translation>配对差值</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>全部推演</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Mean (the dot): %1</source>
        <translation>均值（圆点）：%1</translation>
    </message>
    <message>
        <source>Median: %1</source>
        <translation>中位数：%1</translation>
    </message>
    <message>
        <source>25% to 75% (the bar): %1 to %2</source>
        <translation>25% 至 75%（粗条）：%1 至 %2</translation>
    </message>
    <message>
        <source>5% to 95% (the line): %1 to %2</source>
        <translation>5% 至 95%（细线）：%1 至 %2</translation>
    </message>
    <message>
        <source>All: %1 to %2</source>
        <translation>全部：%1 至 %2</translation>
    </message>
    <message>
        <source>Click to compare the others with this variant</source>
        <translation>点击后以此方案为基准比较其他方案</translation>
    </message>
</context>
<context>
    <name>sandtable::WhyPanel</name>
    <message>
        <source>Pending since %1</source>
        <translation>自 %1 起待执行</translation>
    </message>
    <message>
        <source>Your command at %1</source>
        <translation>你在 %1 下达的命令</translation>
    </message>
    <message>
        <source>%1 · in the scenario</source>
        <translation>%1 · 来自场景</translation>
    </message>
    <message>
        <source>Chain of causes</source>
        <translation>因果链</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Tracing the causes…</source>
        <translation>正在追溯起因…</translation>
    </message>
    <message>
        <source>The chain goes back further.</source>
        <translation>因果链还能继续往前追溯。</translation>
    </message>
    <message>
        <source>Each step was caused by the one below it.</source>
        <translation>每一步都由它下面的一步引起。</translation>
    </message>
    <message>
        <source>This is on the branch “%1”.</source>
        <translation>这位于分支“%1”上。</translation>
    </message>
    <message>
        <source>Its branch has been removed.</source>
        <translation>它所在的分支已被删除。</translation>
    </message>
    <message>
        <source>No cause of this is known.</source>
        <translation>没有已知的起因。</translation>
    </message>
    <message>
        <source>Pick a line of the log or a pending event, and press W to see why.</source>
        <translation>选中一行日志或一个待执行事件，按 W 查看起因。</translation>
    </message>
</context>
<context>
    <name>sandtable::Workspace</name>
    <message>
        <source>Entities</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Event queue</source>
        <translation>事件队列</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>起因</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题（%1）</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>帧耗时</translation>
    </message>
</context>
</TS>
