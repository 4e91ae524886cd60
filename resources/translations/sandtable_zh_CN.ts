<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>BranchWords</name>
    <message>
        <source>Branch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The branch needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a branch named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the branch “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its commands go with it, and this cannot be undone. Branches made from it stay.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Film</name>
    <message>
        <source>1 frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames, %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; the run ends at %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FilmDialog</name>
    <message>
        <source>Make a film</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window&apos;s view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MP4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered PNGs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From and Until are times such as 25min or 0:25:00</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed is a number from 0.01 to 10000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An MP4 needs ffmpeg, which is not installed. Numbered PNGs do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are frames of that name already. Replace them all?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FilmFaults</name>
    <message>
        <source>a film&apos;s name ends in .mp4, or in .png for numbered frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run ends at %1, before the film would begin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no memory for a frame of this size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the film must begin before %1, where it ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a film&apos;s speed is a number, not max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the film passes the limit of %1 frames; choose a higher speed or a shorter span</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FilmFileWords</name>
    <message>
        <source>cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ffmpeg cannot be started; is it installed? A film of numbered PNGs needs no ffmpeg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ended with status %1 and no whole film</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ffmpeg failed (%1); a film of numbered PNGs needs no ffmpeg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its frames cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Forms</name>
    <message>
        <source>Set a value of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number may have any unit that a scenario takes, such as 12 kn or 3000 ft.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send %1 to a place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>50.76, -1.30; or a place, zone or entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own; or one such as 12 kn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stands still. Give it a speed, unless the scenario has given it one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where it is to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawn an entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A numbered one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That of its type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The place must be a latitude and a longitude, such as 50.76, -1.30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message from world arrives at once. One from an entity goes by its radio, if it has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say who sends it: an entity, or world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say who is to get it: an entity, or all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write them as they would follow “do:” in a scenario. Ctrl+Enter confirms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write at least one action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-time “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time of the run, such as 45 min or 01:30:00. +5 min postpones the event by that much, and -5 min brings it forward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a time. Write one such as 45 min or 01:30:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That time has passed: the run is at %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source> · %1 %2 ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As seen by %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MapLegend</name>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Land</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor&apos;s reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MarkWords</name>
    <message>
        <source>Branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leaves %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>%1 at %2 s, seed %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the picture cannot be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name ends in .png, .svg or .pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--chart: there are no values of &apos;%1&apos;; name %2 or ENTITY:FIELD</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size is a width and a height from %1 to %2, such as 1920 × 1080.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PictureMenu</name>
    <message>
        <source>&amp;Screenshots and films</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Screenshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the &amp;window…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the &amp;map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;py the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Film…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ca&amp;ncel the film</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PromptWords</name>
    <message>
        <source>That is not a time. Type one such as 25min, 1500 or 0:25:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is before the start of the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ends at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is at %1 already. Type a later time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time, such as 25min, 1500, 0:25:00 or 25:00; from now, +90s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScreenshotDialog</name>
    <message>
        <source>Save a screenshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4 at 300 dpi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the window&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Style</name>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TileServer</name>
    <message>
        <source>%1 has no tiles for this view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it answers %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it sends no picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only cached tiles from %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address needs {z}, {x} and {y}, for the zoom, the column and the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write out %1: only {z}, {x} and {y} are filled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address must begin with http:// or https:// and a host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tiles are fetched. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Play a scenario, a file of tracks or a recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how a file of tracks is to be read, and play it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the file again, and run it from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop reading the file, and keep what is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the run, its branches and its bookmarks in one file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the run for other programs, such as Tacview, Google Earth or a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the window, the map or a chart as PNG, SVG or PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Film the map as MP4 or as numbered pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop filming, and keep no file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a picture of the window as it is now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a picture of the map as it is now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a picture of the window on the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a picture of the map on the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Sandtable. It asks first about unsaved work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start or stop the scenario&apos;s clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let time run backwards at the chosen speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on by one step of the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back by one step of the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run only the next event of the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the start of the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play, and pause at a time that you give</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play, and pause at the event that is picked in the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause whenever something is logged about the selected entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose what pauses the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play at the next higher speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play at the next lower speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play one second of the scenario each second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play as fast as this computer can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump to a time that you give</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the arrow keys to the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump back to a note, a command or a bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump ahead to a note, a command or a bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the present time, to come back to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the bookmark at the present time another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take away the bookmark at the present time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop where the seek has got to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace the causes of the picked line of the log, or of the picked event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change an attribute of the selected entity or of the world</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where the selected entity is to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type where the selected entity is to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a message to an entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type actions as a scenario file has them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the selected entity out of the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring a new entity into the run at the present time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the picked event out of the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the picked event off, or on again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the picked event to another time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show another branch as ghosts, and find where the two first differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the branch shown another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the branch shown, with its commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show half as much ground across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show twice as much ground across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all entities, routes and zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the map to the selected entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the selected entity in the middle of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the selection, so that the inspector shows the world</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a GeoTIFF or MBTiles file under every scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop drawing your own base map. The file stays on disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetch a base map from a server that you name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the map&apos;s sides, symbols, lines and zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entities&apos; names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way ahead of each entity, with its waypoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where each entity has been</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far each sensor reaches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line from each sensor to what it holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radio messages and effects on their way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario&apos;s zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Areas, lines and points that are only drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towns and their names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines of latitude and longitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hills of the scenario&apos;s terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario&apos;s base map, and your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tone the base maps down, so that the entities stand out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show everything that the map can draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light or dark, as the desktop is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark text on a light ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light text on a dark ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The desktop&apos;s language, or else English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the keys to the next part of the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the keys to the previous part of the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put every panel back in its first place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List all keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version and the credits</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open e&amp;xample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import with options…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sa&amp;ve recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel seeking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Centre on the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follo&amp;w the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring this panel forward, or hide it if it is in front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Sandtable…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Sandtable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandtable %1
A scenario player.

Made with Qt %2. Base map: Natural Earth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this file again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file was opened yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a scenario, a track file or a recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios, tracks and recordings (*.yaml *.yml %1 *.sandtable)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios (*.yaml *.yml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks, routes and areas (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings (*.sandtable)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::AppearanceMenus</name>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the interface in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when the window next opens. It can reopen now, with the same file at the same time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::Banner</name>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be played: see Problems. The open scenario is as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be played. Its faults are listed below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play only tries the same again. Mend the file and reload it (F5), or go back on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run failed at T+%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ended at T+%1. Play starts it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ended at T+%1 (%2). Play starts it again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::BasemapMenu</name>
    <message>
        <source>&amp;Base map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use my own &amp;file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove my file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tile server…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a base map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GeoTIFF and MBTiles (*.tif *.tiff *.mbtiles)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles from a server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server learns which places you look at. Use one whose terms allow it, and give the attribution that it asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deepest zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetch and show them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the cache (at most %1 MiB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cache is cleared</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::BranchMenu</name>
    <message>
        <source>&amp;Branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with &amp;another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name this branch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove this branch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branch shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branch shown: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop &amp;comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare with “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing the branch “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing the new branch “%1”. K compares it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the branch shown with this one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::BranchesPanel</name>
    <message>
        <source>Branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a branch of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Journal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the branch shown with the highlighted one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the highlighted branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the highlighted branch another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the highlighted branch, with its commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the highlighted command, and keep the later ones (Del)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branches appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your commands appear here. One given in the past starts a branch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Journal of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::BreakpointsDialog</name>
    <message>
        <source>When %1 turns true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When %1 turns true for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each “%1” line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 about %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, if %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None, or an expression such as self.fuel &lt; 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log &amp;kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ondition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run that plays forwards pauses at each one that is ticked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entity has this name at present.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::ChartsPanel</name>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid: %1. Dashed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>computing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts appear here. Add one with +, or by a field&apos;s chart icon in the inspector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an entity to plot its fields</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::CommandDesk</name>
    <message>
        <source>No command was given: what it was for is no longer there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command “%1” was refused: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T+%1 is in the past, so this command starts a new branch. “%2” stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a part of this frame has run. The command is given before the frame; or after it, if what it concerns has only just appeared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2. Ctrl+Z takes it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has moved to a whole frame for it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::CommandMenu</name>
    <message>
        <source>&amp;Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a &amp;value…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send to a &amp;point on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send to a t&amp;yped place…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a &amp;message…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any &amp;action…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rem&amp;ove the entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Spawn an entity…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where it is to appear · Enter to type it · Esc cancels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;bort the event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Disable the event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-&amp;time the event…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send %1 &amp;here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Spawn an entity here…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Enable the event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took back “%1”. Ctrl+Y gives it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took back “%1”, and with it the branch “%2”. Ctrl+Y brings both back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where %1 is to go · Enter to type it · Esc cancels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::ComparisonPanel</name>
    <message>
        <source>same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show one branch alone again (K)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your command: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario has no measures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press K, or use the Branch menu, to see two branches side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where they first differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same events up to T+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching… alike up to T+%1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::EntitiesPanel</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed
m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt
m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hdg
°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by name, side or type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entity matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entities appear here while they are in the scenario.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::ExportDialog</name>
    <message>
        <source>Exporting %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entities: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The branch “%1” is computed from its start, with its commands. The window&apos;s run goes on undisturbed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Until” needs a time from the start, such as 25 min or 0:25:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Sample every” needs a multiple of the step, which is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::FilmJob</name>
    <message>
        <source>Film</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The film&apos;s progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the film</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The film is saved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The film is cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The film is not saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Film: starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Film: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::GoMenu</name>
    <message>
        <source>Bookmark %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to time…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move along the &amp;timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a bookmark…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename this bookmark…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;move this bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump to this bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no bookmark yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to T+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;until here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename the bookmark…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a bookmark here…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;move the bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the bookmark at T+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bookmark needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of routes without times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 10 kn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide gaps longer than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never; or such as 10 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy for a scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies these choices as the lines that a scenario needs to read this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::Importer</name>
    <message>
        <source>Import a track file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks, routes and areas (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::InspectorPanel</name>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timers as of T+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot, or stop plotting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entity has left the scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an entity to see its state, attributes, components and timers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::JobDialog</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find an action or a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the panel %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys without Ctrl work wherever the focus is, except in a text field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  or  </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan; with Shift, four times as far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A little earlier, later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tick earlier, later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the start, to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next control, previous control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The actions for a row, the map or the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a table&apos;s highlighted row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel a load or a seek; clear a filter</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::Launch</name>
    <message>
        <source>%1: the recording would replace the file that is being played</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::LayerMenu</name>
    <message>
        <source>Map &amp;layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor rings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages and effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graticule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaded relief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fade the base maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch all layers on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::LinesPanel</name>
    <message>
        <source>%1 of %2 busy, %3 waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service and customers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Served</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>being served</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no. %1 in line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each entity that has a service appears here, with who is being served and who waits.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::LogPanel</name>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older lines dropped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line matches the filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes, arrivals, contacts and all else that happens appear here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::MainWindow</name>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::MapView</name>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> · computing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> · ended at %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::MessagesPanel</name>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events change the world by messages. Those of the latest frame that had any appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame at T+%1
Shown: %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame at T+%1
Messages: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::ProblemsView</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults in a file, what was skipped in it, and why a run failed appear here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::QueuePanel</name>
    <message>
        <source>Due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pri</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Affinity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1) %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>group %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ran %1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aborted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>abort scheduled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recording that is shown from its samples has no queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pending event matches the filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pending events appear here, in the order in which they will run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As of T+%1: a long queue is listed less often.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::QueueStrip</name>
    <message>
        <source>Pending events by time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pending events by time left. Click to scroll to them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::RecordingControl</name>
    <message>
        <source>Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording is not saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has commands, branches or bookmarks that no recording holds.
Save a recording first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording has stopped. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Click to save to another file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::RunMenu</name>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory for the &amp;history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play back&amp;wards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step one frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step one frame bac&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step one e&amp;vent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;until…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run u&amp;ntil this event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break &amp;on this entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Breakpoints…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eal time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Maximum speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for each core (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many threads run events. No result depends on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More memory makes going back quicker in a long run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the breakpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 breakpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 breakpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::RunStatus</name>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing backwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State of the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames computed and frames shown, each second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>logical %1 Hz · display %2 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pending events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of seeking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel seeking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop here (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to T+%1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::SideMenu</name>
    <message>
        <source>&amp;Side&apos;s view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side&apos;s view: show on the map only what one side knows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show everything on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only what this side knows</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::StartPage</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also drop a scenario, a recording or a file of tracks or areas on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a scenario or a recorded track, and see why things happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play →</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::TableChooser</name>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both in one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it is read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Altitude (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Microseconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days, as in a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Altitude unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kilometres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (found)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes without times: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entities: %1. Positions: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is only the top of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrows, Page Up, Page Down, Home and End move through the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::Transport</name>
    <message>
        <source>Achieved speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>achieved %1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calendar time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only some events of this frame have run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mid-frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed: [ slower, ] faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typed speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a speed from 0.01 to 10000, or max</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::WhyPanel</name>
    <message>
        <source>Pending since %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your command at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · in the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain of causes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracing the causes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain goes back further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step was caused by the one below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is on the branch “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its branch has been removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cause of this is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a line of the log or a pending event, and press W to see why.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sandtable::Workspace</name>
    <message>
        <source>Entities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
