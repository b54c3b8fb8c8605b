# shellcheck shell=bash disable=SC2154
# Sets up Rust for Windows under wine. It needs tools.sh.

toolchain=$cache/windows-rust/Library
export WINEPREFIX=$cache/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# Nobody is there to close a window, such as the debugger's after a crash.
export WINEDLLOVERRIDES='explorer.exe,winedbg.exe,mscoree,mshtml=d'

windows_path() { echo "Z:${1//\//\\}"; }

# Visual Studio cannot be installed here, so this makes the libraries that the linker asks for from
# the lists of what wine's DLLs export.
make_libraries() (
    local gnu=x86_64-w64-mingw32 here=$repository/.ci/cross dll wanted
    local lld=$cache/cross-rust/lib/rustlib/x86_64-unknown-linux-gnu/bin/rust-lld
    archive() { "$lld" -flavor link /lib /machine:x64 "$@"; }
    mkdir -p "$cache/windows-libraries"
    cd "$cache/windows-libraries" || exit

    for dll in advapi32 bcrypt cfgmgr32 credui dbghelp gdi32 kernel32 msimg32 ntdll ole32 opengl32 secur32 shell32 ucrtbase user32 userenv ws2_32; do
        # ntdll has C functions too, which must come from ucrtbase.
        [[ $dll == ntdll ]] && wanted='(Nt|Rtl|__chkstk)' || wanted='[A-Za-z_]'
        printf 'LIBRARY %s.dll\nEXPORTS\n' $dll >exports.def
        $gnu-objdump -p "$WINEPREFIX/drive_c/windows/system32/$dll.dll" |
            grep -oP "^\t\[ *\d+\] (\+base\[ *\d+\] +\w+ )?\K$wanted\w*$" >>exports.def
        archive /def:exports.def /out:$dll.lib
    done
    cp /usr/$gnu/lib/libsynchronization.a synchronization.lib
    cp /usr/$gnu/lib/libwinspool.a winspool.lib

    $gnu-gcc -O1 -fno-builtin -c "$here/startup.c" -o common.o
    $gnu-gcc -O1 -fno-builtin -c "$here/startup.c" -o program.o -DFOR_PROGRAMS
    $gnu-gcc -O1 -fno-builtin -c "$here/times.c" -o times.o
    archive /out:msvcrt.lib common.o program.o times.o ucrtbase.lib
    archive /out:legacy_stdio_definitions.lib common.o
    $gnu-gcc -O1 -shared "$here/random.c" -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
)

# Installs what is missing and starts wine. Run it in the course, whose dependencies it copies.
start_wine() {
    debian wine wine64 gcc-mingw-w64-x86-64-win32
    conda_forge windows-rust --platform win-64 "rust=$rust"
    # With rustup this DLL is not on the PATH, and a grader that relied on it would fail.
    rm -f "$toolchain"/bin/std-*.dll
    # For tests that start rustc without cargo, and so get its default linker.
    ln -f "$toolchain"/lib/rustlib/x86_64-pc-windows-msvc/bin/rust-lld.exe "$toolchain/bin/link.exe"

    # Wine's services keep whatever files they inherit, so they start first and get none of ours.
    # `wineboot --init` would start them twice, and every link would then wait ten seconds for one.
    mkdir -p "$WINEPREFIX"
    { wineserver --persistent || true; wineboot; } </dev/null &>"$cache/wine.log" 9>&-
    make_libraries

    mkdir -p "$cache/windows-cargo"
    cargo vendor --quiet --locked --respect-source-config --versioned-dirs --no-delete "$cache/windows-cargo/vendor" >/dev/null
    cat >"$cache/windows-cargo/config.toml" <<'TOML'
net.offline = true
source.crates-io.replace-with = "vendor"
source.vendor.directory = "windows-cargo/vendor"
target.x86_64-pc-windows-msvc.linker = "rust-lld"
TOML
}

# Ends the programs of this prefix, and no others.
stop_wine() { wineserver --kill || true; }

# With random addresses, the heap can land where wine must map its own pages, and a program fails to start.
on_windows() {
    WINEPATH=$(windows_path "$toolchain/bin") LIB=$(windows_path "$cache/windows-libraries") \
        CARGO_HOME=$(windows_path "$cache/windows-cargo") \
        env -u RUSTUP_HOME -u RUSTUP_TOOLCHAIN -u CARGO setarch --addr-no-randomize wine "$@" </dev/null 9>&- 2>&1 | cat
}
