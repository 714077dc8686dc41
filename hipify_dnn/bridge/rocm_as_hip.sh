#!/bin/sh
# Runs a C++ compiler's command, with the HIP compiler in its place if the command has -xhip. MIT licence.
# Usage: rocm_as_hip.sh CXX_COMPILER HIP_COMPILER [LAUNCHER...] CXX_COMPILER ARGUMENT...
cxx=$1 hip=$2
shift 2
case " $* " in *" -xhip "*) ;; *) exec "$@" ;; esac
for word; do
    shift
    case $word in
    "$cxx") word=$hip ;;
    # rocThrust and hipCUB need C++17.
    -std=*++0x | -std=*++1[14y]) word=-std=gnu++17 ;;
    esac
    set -- "$@" "$word"
done
exec "$@"
