# cmake -DPROGRAM=FILE -DPURPOSE=TEXT -DCOMMANDS=A,B -DVERSION=X -DOUTPUT=FILE.gz -P manual_page.cmake
# Makes a program's manual page from its own help, so that the two cannot disagree.
get_filename_component(name ${PROGRAM} NAME)
string(TOUPPER ${name} title)
set(page ".TH ${title} 1 \"\" \"Sandtable ${VERSION}\"\n.SH NAME\n${name} \\- ${PURPOSE}\n")

function(add_help heading)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" help "${help}")
  set(page "${page}.SH ${heading}\n.nf\n${help}.fi\n" PARENT_SCOPE)
endfunction()

add_help(DESCRIPTION)
string(REPLACE "," ";" commands "${COMMANDS}")
foreach(command IN LISTS commands)
  string(TOUPPER ${command} heading)
  add_help(${heading} ${command})
endforeach()
string(APPEND page [[
.SH ENVIRONMENT
.TP
.B SANDTABLE_LIMITS
Raises limits, as in entities=5000000,script_mib=256.
.TP
.B SANDTABLE_TOKEN
The token that nodes must give.
.SH SEE ALSO
The manual begins at share/doc/sandtable/README.md, under the prefix of the installation.
]])

string(REGEX REPLACE "\\.gz$" "" plain ${OUTPUT})
file(WRITE ${plain} "${page}")
file(ARCHIVE_CREATE OUTPUT ${OUTPUT} PATHS ${plain} FORMAT raw COMPRESSION GZip)
