# Makes the .ts file CATALOGUE list just the strings that are in the sources.
# LUPDATE is the program, and SCRATCH a .ts file that may be overwritten.
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
set(sources)
foreach(layer core ai ui app)
    # A glob is sorted, so the order is the same on every machine.
    file(GLOB_RECURSE found "${root}/${layer}/*.cpp" "${root}/${layer}/*.h")
    list(APPEND sources ${found})
endforeach()

function(lupdate)
    execute_process(COMMAND "${LUPDATE}" -locations none ${ARGN}
        RESULT_VARIABLE failure OUTPUT_VARIABLE report ERROR_VARIABLE warnings)
    if(failure)
        message(FATAL_ERROR "lupdate failed (${failure}): ${warnings}")
    endif()
    set(report "${report}" PARENT_SCOPE)
endfunction()

# One at a time: looking for both, lupdate misses a Text that stands inside `translated`.
file(REMOVE "${SCRATCH}")
set(strings)
foreach(marker Text translated)
    lupdate(-tr-function-alias "QT_TRID_NOOP+=${marker}" ${sources} -ts "${SCRATCH}")
    file(READ "${SCRATCH}" found)
    file(REMOVE "${SCRATCH}")
    string(REGEX MATCH "<message .*</message>" found "${found}")
    string(APPEND strings "${found}")
endforeach()

# lupdate files each string as an id, and Qt 6.4 writes ids without escaping them, which is not XML.
# So each becomes a source text with no context, which qtTrId finds too, and Qt Linguist can show.
string(ASCII 1 opening)
string(ASCII 2 closing)
string(REPLACE "<message id=\"" "${opening}" strings "${strings}")
string(REGEX REPLACE "\">[ \n]*<source></source>[ \n]*<translation[^>]*></translation>[ \n]*</message>"
    "${closing}" strings "${strings}")
string(REGEX REPLACE "&(amp;)?" "&amp;" strings "${strings}")
string(REGEX REPLACE "&amp;(quot|apos|lt|gt);" "&\\1;" strings "${strings}")
string(REPLACE "<" "&lt;" strings "${strings}")
string(REPLACE "${opening}" "<message><source>" strings "${strings}")
string(REPLACE "${closing}" "</source></message>" strings "${strings}")
file(WRITE "${SCRATCH}" "<TS version=\"2.1\"><context><name></name>${strings}</context></TS>")

lupdate(-no-obsolete -disable-heuristic similartext "${SCRATCH}" -ts "${CATALOGUE}")
message("${report}")
