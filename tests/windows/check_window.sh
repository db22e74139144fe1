#!/usr/bin/env bash
# Checks that the window's sources compile for Windows. Debian has no Qt libraries for Windows, so
# this uses its Qt headers, and neither generates code nor links.
# Usage: check_window.sh WINDOWS_BUILD_DIR JOBS
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
units="$1/window"
qt=/usr/include/x86_64-linux-gnu/qt6
compiler=(x86_64-w64-mingw32-g++-posix -std=c++20 -Wall -Wextra -Wpedantic -Wshadow -Werror
    -DQT_NO_KEYWORDS -DUNICODE '-DGLASSTABLE_VERSION=""'
    -I "$root" -isystem "$1/libraries/include" -isystem "$qt")
for module in Core Gui Widgets Svg Charts Multimedia Sql OpenGL OpenGLWidgets; do
    compiler+=(-isystem "$qt/Qt$module")
done

rm -rf "$units"
mkdir -p "$units"
printf '#include <%s>\n' QAction QBoxLayout QGraphicsScene QLabel QPainter QPushButton QTimer \
    filesystem ranges stop_token >"$units/common.h"
"${compiler[@]}" "$units/common.h"

# As in the build, a folder of ui is one unit, and each file of the program is another.
cd "$root"
find ui -name '*.cpp' | sort | while read -r source; do
    folder=$(dirname "$source")
    echo "#include \"$source\"" >>"$units/${folder//\//_}.cpp"
done
printf '%s\0' "$units"/*.cpp app/gui/*.cpp app/profile/*.cpp |
    xargs -0 -n 1 -P "$2" "${compiler[@]}" -fsyntax-only -include "$units/common.h"
