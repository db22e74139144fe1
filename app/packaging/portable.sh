#!/usr/bin/env bash
# Packs a folder that runs wherever it is unpacked: the programs, and all that they load but the
# system's own libraries. It takes them from Debian's packages.
# Usage: portable.sh BUILD_DIR OUT_DIR
set -euo pipefail

build=$1
out=$2
version=$("$build/bin/glasstable-cli" --version)
name="glasstable-${version##* }-linux-$(uname -m)"
folder="$out/$name"
qt_plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
# Playing WAV files needs none of the multimedia plugins, which would bring FFmpeg or GStreamer.
# On Wayland, Qt draws a title bar only if it has the EGL plugin.
plugins=(platforms/libqxcb.so platforms/libqoffscreen.so sqldrivers/libqsqlite.so
    platforms/libqwayland-generic.so wayland-shell-integration/libxdg-shell.so
    wayland-graphics-integration-client/libqt-plugin-wayland-egl.so
    wayland-decoration-client/libbradient.so imageformats/libqsvg.so iconengines/libqsvgicon.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so)
# The C library, and what a newer system's graphics driver needs in its own, newer version. Older
# copies keep that driver from loading, and the window then has no title bar on Wayland.
system_libraries='c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s|wayland-client'

# Takes a file of the system and its place in the folder. Its package's licence goes with it.
bring() {
    local real owner
    real=$(realpath "$1")
    install -D -m 644 "$real" "$folder/$2"
    owner=$(dpkg-query -S "$real" 2>/dev/null || dpkg-query -S "${real#/usr}")
    install -D -m 644 "/usr/share/doc/${owner%%:*}/copyright" "$folder/licences/${owner%%:*}"
}

rm -rf "$folder"
cmake --install "$build" --prefix "$folder" --strip >/dev/null
for plugin in "${plugins[@]}"; do
    bring "$qt_plugins/$plugin" "plugins/$plugin"
done
for weight in Regular Medium SemiBold Bold; do
    bring "/usr/share/fonts/opentype/inter/Inter-$weight.otf" "share/glasstable/fonts/Inter-$weight.otf"
done
for face in DejaVuSans DejaVuSans-Bold; do # Inter has no suits.
    bring "/usr/share/fonts/truetype/dejavu/$face.ttf" "share/glasstable/fonts/$face.ttf"
done
# The sandbox of `grade` uses this copy where the system has none.
bring /usr/bin/bwrap libexec/bwrap
chmod 755 "$folder/libexec/bwrap"
ldd "$folder"/bin/* "$folder"/libexec/* "$folder"/plugins/*/*.so | awk '$2 == "=>" { print $3 }' | sort -u |
    grep -Ev "/lib($system_libraries)\.so" |
    while read -r library; do
        bring "$library" "lib/${library##*/}"
    done
cp /usr/share/common-licenses/{GPL-2,GPL-3,LGPL-2.1,LGPL-3} "$folder/licences"

# Unlike LD_LIBRARY_PATH, this does not reach the agents that the programs start.
for library in "$folder"/lib/* "$folder"/plugins/*/*.so; do
    [[ -z $(patchelf --print-rpath "$library") ]] || patchelf --remove-rpath "$library"
done
patchelf --force-rpath --set-rpath "\$ORIGIN/../lib" "$folder"/bin/* "$folder"/libexec/*
printf '[Paths]\nPrefix = ..\nPlugins = plugins\n' >"$folder/bin/qt.conf"
ln -s bin/glasstable "$folder/glasstable"

tar -C "$out" --owner=0 --group=0 -czf "$folder.tar.gz" "$name"
rm -r "$folder"
