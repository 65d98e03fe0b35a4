#!/usr/bin/env bash
# mazetool grade: its flags, its reports, a class, and the files that it keeps. The student is in C.
source "$(dirname "$0")/common.sh"
build_student
for task in shortest cheapest within count descent flood carve field; do
    says 'score: 12 of 12?seed: 7?status 0' --task "$task" --seed 7 -- ./student "$task"
done

says 'needs a command after --*status 2' --task count ./student
says 'needs --task*status 2' -- ./student
says "or field, not 'x'*status 2" --task x -- ./student
says 'time limit must be*status 2' --task count --timeout nan -- ./student
says 'text, csv or gradescope*status 2' --task count --format json -- ./student
says 'cannot start ./absent: No such file*status 2' --task count -- ./absent
says 'needs {}*status 2' --task count --class . -- ./student
says 'no folder*status 2' --task count --class absent -- '{}'
says 'status 0' --task count -- ./student count --help

# The seed that is printed makes the same cases again.
"$tool" grade --task count -- ./student count first >report || :
says "$(<report)" --task count --seed "$(sed -n 's/^seed: //p' report)" -- ./student count first
says 'seed: *' --task count --format csv -- ./student count

# A program's words stay text.
rude=(sh -c 'printf "=1,\"\\\\\a\377" >&2; exit 3')
says 'case,verdict,reason?one-solution,crash,"exit status 3: =1,""\\[?][?]"' --task count --format csv -- "${rude[@]}"
says '"score": 0, "max_score": 1, "output": "crash, exit status 3: =1,\\"\\\\[?][?]"}?]}' \
    --task count --format gradescope -- "${rude[@]}"

mkdir -p class/__pycache__
echo 'exec ./student shortest' | tee class/.hidden class/007 >'class/=Zoë, "Z"'
echo 'exec ./student shortest never-none' >class/bob
says "007: 12 of 12?=Zoë*bob: 9 of 12, no-path: wrong, there is no path*seed: 1?status 1" \
    --task shortest --seed 1 --class class -- sh '{}'
says '007: 0 of 12, wide: crash, it cannot be started*status 1' --task shortest --class class -- '{}'
says 'mazebound --lab kept/STUDENT*status 1' --task shortest --class class/ -o grades.csv --keep kept -- sh './{}'
diff <(cut -c 1-32 grades.csv | sed 's/no-path.*//') - <<END
$(printf '\357\273\277')student,score,of,first_fault
'007,12,12,
"'=Zoë, ""Z""",12,12,
bob,9,12,"
END
[[ $(echo kept/*) == kept/bob ]]
./student shortest never-none <kept/bob/no-path.txt | grep Answer: | cmp - kept/bob/no-path.answer

# A kept case is what the program read, and no old answer stays beside it.
says 'no-answer, it printed nothing' --task shortest --keep kept/bob -- sh -c 'cat >read'
cmp read kept/bob/off-the-left.txt
[[ ! -e kept/bob/no-path.answer ]]
for case in kept/bob/*.txt; do
    "$tool" solve "$case" >/dev/null || [[ $? == 1 ]]
done

# Only a file of its own kind is replaced, and a refusal comes before any program runs.
for name in grades.txt grades.csv grades.json grades.txt grades.csv grades.json; do
    says 'status 0' --task count -o "$name" -- ./student count
done
echo 'notes: okay' | tee notes >kept/bob/tall.answer
says 'is not a list of grades*status 2' --task count -o notes -- touch ran
says 'is read by this command*status 2' --task count -o class/007 --class class -- touch ran '{}'
says 'tall.answer is there already*status 2' --task shortest --keep kept/bob -- touch ran
[[ ! -e ran && $(<notes) == 'notes: okay' ]]
says 'status 1' --task shortest --keep kept/bob -o notes --force -- true
