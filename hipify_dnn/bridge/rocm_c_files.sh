#!/bin/sh
# Runs a compiler's command that may have C files. nvcc gives them no C++ standard, and hipcc would. MIT licence.
set -e

without_standard() {
    for word; do
        shift
        case $word in -std=*++*) ;; *) set -- "$@" "$word" ;; esac
    done
    "$@"
}

# The command with no inputs and no output, for one C file and its own options.
compile_alone() {
    previous=
    for word; do
        shift
        case $previous:$word in
        -o:* | *:-o | *:-xnone | *:[!-]*.c | *:*.cu | *:*.cc | *:*.cpp | *:*.cxx | *:*.o | *:*.a | *:*.so) ;;
        *) set -- "$@" "$word" ;;
        esac
        previous=$word
    done
    without_standard "$@" -c "$source" ${object:+-o "$object"}
}

has_c= has_cxx= links=1
for word; do
    case $word in
    -x) exec "$@" ;;
    -c) links= ;;
    -*) ;;
    *.c) has_c=1 ;;
    *.cu | *.cc | *.cpp | *.cxx) has_cxx=1 ;;
    esac
done
[ "$has_c" ] || exec "$@"
if [ ! "$has_cxx" ]; then
    without_standard "$@"
    exit
fi

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
count=0
for source; do
    case $source in [!-]*.c) count=$((count + 1)) ;; *) continue ;; esac
    object=${links:+$folder/$count.o}
    (compile_alone "$@")
done
count=0
for word; do
    shift
    case $word in
    [!-]*.c) count=$((count + 1)) && set -- "$@" ${links:+-xnone "$folder/$count.o"} ;;
    *) set -- "$@" "$word" ;;
    esac
done
"$@"
