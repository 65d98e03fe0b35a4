#!/usr/bin/env bash
# A right program in Java gets full marks, and a crash shows its exception, though a long trace follows that.
source "$(dirname "$0")/common.sh"
javac --release 17 -d . "$project/tests/tool/grade/Shortest.java" || { javac --release 17 --version || exit 77; exit 1; }
says 'score: 12 of 12' --task shortest --timeout 60 -- java -cp . Shortest
says 'crash, exit status 1: *StackOverflowError*Shortest.java:8' --task shortest --timeout 60 -- java -cp . Shortest crash
