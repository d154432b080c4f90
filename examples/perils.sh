#!/usr/bin/env bash
# A Powers & Perils fight, run by a game master: odds, entered dice, a prompt,
# a safe retry and undo. Dice that decide the story are entered, so that it
# always goes the same way. Leave "dice" out, and the server rolls.
set -euo pipefail
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/client.sh"

step "Start an encounter on approximate figures, which needs no book. The ids are yours to choose."
create '{
  "ruleset": "perils",
  "name": "The postern gate",
  "options": {"figures": "approximate", "variant": "alternative"},
  "combatants": [
    {"id": "brenna", "name": "Brenna",
     "sheet": {"ocv": 9, "dcv": 6, "hth": 4, "damage_bonus": 3, "hit_points": 28}},
    {"id": "sentry", "name": "Sentry",
     "sheet": {"ocv": 5, "dcv": 4, "av": 3, "guard": "parry", "hit_points": 18}}
  ]}'
result=$(api "$encounter")
show '.warnings[].text'

step "What can Brenna do? Each action comes with a command that is ready to post."
result=$(api "$encounter/actions?actor=brenna")
show '.items[] | "\(.label): \(.command)"'
expect 'any(.items[]; .command.type == "grapple")'

step "What are her chances? Asking changes nothing."
result=$(api "$encounter/odds" --data '{"type": "grapple", "actor": "brenna", "target": "sentry"}')
show '.outcomes[] | "\(.outcome): \(.fraction)"'
expect '.outcomes[] | select(.outcome == "held") | .fraction == "17/50"'

step "She rolls 55 at the table and meets his parry. The command waits for her choice."
send '{"type": "grapple", "actor": "brenna", "target": "sentry",
       "dice": {"brenna": {"attack": {"faces": [55]}}}}'
expect '.status == "waiting" and .encounter.prompts[0].name == "accept_hit"'
show '.encounter.prompts[0].options[] | "\(.id): \(.label)"'

step "She backs off."
send "$(jq '{type: "answer", prompt: .encounter.prompts[0].id, choice: "no"}' <<<"$result")"
expect '.outcome == "warded"'

step "The die was misread: it shows 12. Undo takes back the command and its answer."
send '{"type": "undo"}'
send '{"type": "grapple", "actor": "brenna", "target": "sentry",
       "dice": {"brenna": {"attack": {"faces": [12]}, "damage": {"faces": [9]}}}}'
expect '.outcome == "held" and .encounter.grapples[0].control == 12'

step "She squeezes, and this time the server rolls."
send '{"type": "squeeze", "actor": "brenna"}' --header 'Idempotency-Key: first-squeeze'
expect '.outcome == "squeezed" and .rolls[0].source == "server"'

step "Had that response been lost, a retry with the same key would fetch it, and roll nothing."
first=$result
send '{"type": "squeeze", "actor": "brenna"}' --header 'Idempotency-Key: first-squeeze'
expect ". == $first"

step "Without the key it is a second squeeze, which the rules refuse."
refused '{"type": "squeeze", "actor": "brenna"}'
expect '.code == "once_per_round" and .rule == "perils.squeeze"'

step "The sentry struggles. With the book's table at hand, enter results in place of faces."
send '{"type": "escape", "actor": "sentry",
       "dice": {"sentry": {"attack": {"result": "hit"}, "damage": {"total": 4}}}}'
expect '.outcome == "loosened" and .encounter.grapples[0].control == 8'

step "Next round, he gets away."
send '{"type": "next_round"}'
send '{"type": "escape", "actor": "sentry",
       "dice": {"sentry": {"attack": {"result": "severe"}, "damage": {"total": 9}}}}'
expect '.outcome == "escaped" and .encounter.grapples == []'

step "End the fight, and read it back."
send '{"type": "end"}'
expect '.encounter.status == "ended"'
api "$encounter/events?format=text"
