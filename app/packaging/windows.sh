#!/usr/bin/env bash
# Builds the command line for Windows on Debian. `./run windows` installs the tools and calls this.
# Usage: windows.sh BUILD_DIR JOBS
#
# It leaves the folder BUILD_DIR/glasstable and a zip file of it, and a Python in BUILD_DIR/conda.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$1
jobs=$2
libraries="$build/libraries"
conda="$build/conda"

# Takes the source folder and the build folder, then CMake's options.
cross_build() {
    cmake -S "$1" -B "$2" -G Ninja --log-level=ERROR -Wno-dev \
        --toolchain "$root/app/packaging/mingw.cmake" \
        "-DCMAKE_FIND_ROOT_PATH=$libraries" -DCMAKE_PREFIX_PATH=/ \
        -DCMAKE_BUILD_TYPE=Release "${@:3}" >/dev/null
    cmake --build "$2" --parallel "$jobs"
}

# Takes the names of Debian's source packages. The system's own lists of packages are not touched.
unpack_sources() {
    mkdir -p "$build/sources/lists/partial"
    cd "$build/sources"
    # shellcheck disable=SC2016 # apt fills in these fields.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
        sort -u >sources.list
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD")
    "${apt[@]}" update
    "${apt[@]}" source "$@" >/dev/null
}

prepare_libraries() {
    [[ -f $conda/python.exe ]] ||
        micromamba create -y -q -p "$conda" -c conda-forge --platform win-64 python=3.12 icu

    # These are only headers, so Debian's copies serve. The rest of /usr/include must stay unseen.
    mkdir -p "$libraries/include/bits" "$libraries/share/cmake"
    cp -rp /usr/include/{nlohmann,rapidjson,CLI} "$conda/Library/include/unicode" "$libraries/include"
    cp -rp /usr/share/cmake/{nlohmann_json,CLI11} "$libraries/share/cmake"

    # The code relies on std::filesystem::path reading narrow strings as UTF-8. GCC 12.2 reads them
    # as Latin-1 (GCC bug 95048), so the build gets a corrected copy of that header.
    sed 's/_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>/_UCvt : std::codecvt_utf8_utf16<wchar_t>/' \
        "$(x86_64-w64-mingw32-g++-posix -print-file-name=include/c++/bits/fs_path.h)" \
        >"$libraries/include/bits/fs_path.h"

    (unpack_sources fmtlib libzip)
    cross_build "$build"/sources/fmtlib-*/ "$build/fmt" -DFMT_TEST=OFF -DFMT_DOC=OFF
    cross_build "$build"/sources/libzip-*/ "$build/libzip" -DCMAKE_C_FLAGS_RELEASE=-O1 \
        -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF -DENABLE_{WINDOWS_CRYPTO,BZIP2,LZMA}=OFF \
        -DZLIB_LIBRARY=/usr/x86_64-w64-mingw32/lib/libz.a
    cmake --install "$build/fmt" --prefix "$libraries" >/dev/null
    cmake --install "$build/libzip" --prefix "$libraries" >/dev/null
    touch "$libraries/ready"
}

[[ -f $libraries/ready ]] || prepare_libraries
icu="$conda/Library"
cross_build "$root" "$build/program" -DGLASSTABLE_GUI=OFF -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
    "-DCMAKE_CXX_FLAGS=-isystem \"$libraries/include\"" "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG" \
    "-DICU_I18N_LIBRARY_RELEASE=$icu/lib/icuin.lib" "-DICU_UC_LIBRARY_RELEASE=$icu/lib/icuuc.lib"

folder="$build/glasstable"
rm -rf "$folder"
cmake --install "$build/program" --prefix "$folder" --strip >/dev/null
cp "$icu"/bin/icu{dt,in,uc}[0-9]*.dll "$libraries/bin/libzip.dll" "$folder/bin"
licences="$folder/share/doc/glasstable/licences"
cp "$icu"/share/icu/*/LICENSE "$licences/icu"
cp "$build"/sources/libzip-*/LICENSE "$licences/libzip"
cp /usr/share/doc/libz-mingw-w64-dev/copyright "$licences/zlib"
cp /usr/share/doc/mingw-w64-common/copyright "$licences/mingw-w64"

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/program/CMakeCache.txt")
cd "$build"
cmake -E tar cf "glasstable-cli-$version-windows-x86_64.zip" --format=zip glasstable
