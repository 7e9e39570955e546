### Les tours de Hanoï : vérification et correction des listes de déplacements.

help-hanoi-file = La liste des déplacements (par défaut l'entrée standard)
    .value = FICHIER
    .label = Vos déplacements
help-hanoi-first-peg = Le numéro de la première tige, quand elles sont numérotées (par défaut, les déplacements en décident). `--from` et `--to` peuvent alors être des numéros
    .value = 0|1
    .label = Tiges numérotées
help-hanoi-peg-names = Les noms des tiges dans l'ordre, séparés par des virgules, quand les déplacements leur donnent d'autres noms
    .value = NOMS
help-hanoi-extract = Les déplacements qui comptent : la `dernière` liste, qui est la réponse d'un texte avec des brouillons (par défaut), ou `tous`
    .value = CHOIX
help-hanoi-attempts = Des lignes JSON avec `start` et `moves`, et au besoin `to`, `pegs`, `rule`, `first_peg` (par défaut l'entrée standard)
    .value = FICHIER
alias-extract-all = tous, tout, toutes
alias-extract-last = dernière, dernier

hanoi-check-legal = **Liste permise** : { $count ->
        [0] il n'y a aucun déplacement.
        [one] le seul déplacement respecte les règles.
       *[other] les { $count } déplacements respectent les règles.
    }
hanoi-check-illegal = **Déplacement interdit** (n° { $number }, ligne { $line }) : { $reason }
hanoi-check-solved = **Résolu** : les disques sont à l'arrivée.
hanoi-check-overshot = **Non résolu** : les disques étaient à l'arrivée, mais la liste continue.
hanoi-check-unsolved = **Non résolu** : il reste { $left } { $left ->
        [one] déplacement
       *[other] déplacements
    } à faire.
hanoi-check-unsolved-far = **Non résolu**. La recherche des déplacements qui restent serait trop grande.
hanoi-check-optimal = **Optimal** : aucune solution n'est plus courte.
hanoi-check-long = **Non optimal** : { $extra } { $extra ->
        [one] déplacement
       *[other] déplacements
    } de trop, car on peut y arriver en { $minimum }.
hanoi-check-shortest = Le problème entier peut se résoudre en { $minimum } { $minimum ->
        [one] déplacement.
       *[other] déplacements.
    }
hanoi-check-conjectured = **Peut-être optimal** : on conjecture que le minimum est { $minimum }, mais ce n'est pas démontré.
hanoi-check-unknown = Le minimum est inconnu : sa recherche serait trop grande.
hanoi-check-position = Après les déplacements permis, les disques sont placés ainsi :
hanoi-check-skipped = { $count ->
        [one] La ligne { $lines }, sans déplacement, a été ignorée.
       *[other] { $count } lignes sans déplacement ont été ignorées : { $lines }.
    }
hanoi-check-incomplete = La liste est abrégée ou coupée. Elle est jugée jusque-là.
hanoi-check-numbering = Les tiges sont comptées à partir de { $first } : la tige { $first } est A. Pour compter à partir de { $other }, { $page ->
        [yes] modifiez « Tiges numérotées ».
       *[no] ajoutez `--first-peg { $other }`.
    }
hanoi-check-drafts = La réponse commence à la ligne { $line } ; { $drafts ->
        [one] une autre liste a été écartée.
       *[other] { $drafts } autres listes ont été écartées.
    }
hanoi-mismatch-more-discs = La liste nomme un disque { $disc }, alors que le problème en compte { $discs }.
hanoi-mismatch-fewer-discs = La liste déplace une tour de { $moved } disques, alors que le problème en compte { $discs }.
hanoi-mismatch-more-pegs = La liste nomme une tige { $peg }, alors que le problème compte { $pegs } tiges.
hanoi-mismatch-start = La liste part de { $peg }, alors que la tour est sur { $start }.
hanoi-mismatch-goal = La liste construit la tour sur { $peg }, alors que l'arrivée est { $goal }.
hanoi-error-only-thought = Il n'y a aucun déplacement dans { $name } en dehors de la réflexion du modèle, qui ne compte jamais comme réponse.
hanoi-error-unreadable = Dans { $name }, la ligne { $line } ressemble à un déplacement mais elle est illisible : « { $text } ». Écrivez par exemple `A C` ou `Déplacer le disque 1 de A vers C`.
hanoi-error-no-moves = Il n'y a aucun déplacement dans { $name }. Écrivez-en un par ligne, par exemple `A C`.
hanoi-error-key-start = cette clé manque. Donnez un nombre de disques ou une position.
hanoi-error-key-moves = cette clé doit contenir un texte, une liste de déplacements ou les messages d'une conversation.

hanoi-summary-title = Les tours de Hanoï : bilan des essais
hanoi-summary-column = { $name ->
        [legal] Permis
        [solved] Résolus
       *[optimal] Optimaux
    }
hanoi-summary-fault = { $kind ->
        [empty-peg] Tige vide
        [larger-on-smaller] Disque sur un plus petit
        [wrong-disc] Mauvais disque
        [same-peg] Même tige
        [forbidden-by-rule] Interdit par la règle
       *[no-such-peg] Tige inexistante
    }
