### Les tours de Hanoï : des problèmes pour un modèle.

help-hanoi-generate = Tirer des problèmes avec leur énoncé et leur réponse, un objet JSON par ligne
help-hanoi-generate-discs = Le nombre de disques, ou un intervalle (par défaut `3..7`)
    .value = N
help-hanoi-distance = Le départ et l'arrivée sont à exactement ce nombre de déplacements (par défaut, ce sont deux tours)
    .value = D
help-hanoi-generate-count = Le nombre de problèmes (par défaut 10)
    .value = N
help-hanoi-seed = Le même tirage donne les mêmes problèmes (par défaut, il est pris au hasard)
    .value = TIRAGE

hanoi-generate-too-long = Une réponse dépasserait la limite de { $most } déplacements. Prenez moins de disques, ou donnez une distance.
hanoi-generate-no-pair = Il n'existe pas deux positions aussi éloignées. Prenez plus de disques, ou une distance plus courte.
hanoi-generate-not-found = Aucune nouvelle paire de positions aussi éloignées n'a été trouvée, et elles sont trop nombreuses pour toutes les essayer. Prenez plus de disques, ou une distance plus courte.

hanoi-prompt-puzzle = Résous ce problème des tours de Hanoï avec le moins de déplacements possible. Il y a { $pegs } tiges, de A à { $last }, et { $discs ->
        [one] un seul disque, numéroté 1.
       *[other] { $discs } disques, numérotés de 1 (le plus petit) à { $discs } (le plus grand).
    }
hanoi-prompt-rules = Un déplacement prend le disque du haut d'une tige et le pose en haut d'une autre, jamais sur un disque plus petit.{ $rule ->
        [linear] {""} Les tiges sont en ligne, dans l'ordre alphabétique, et un disque ne peut aller que sur une tige voisine.
        [cyclic] {""} Un disque ne peut aller que sur la tige suivante dans l'ordre alphabétique, ou de { $last } vers A.
        [ring] {""} Les tiges sont en cercle, dans l'ordre alphabétique, { $last } étant voisine de A, et un disque ne peut aller que sur une tige voisine.
        [star] {""} Tout déplacement part de la tige A ou y arrive.
       *[any] {""}
    }
hanoi-prompt-start = Départ (chaque tige de bas en haut) :
hanoi-prompt-goal = Arrivée :
hanoi-prompt-answer = Termine ta réponse par tous les déplacements entre <answer> et </answer>, un par ligne. Écris pour chacun la tige que le disque quitte, une flèche, puis la tige où il arrive, par exemple A -> B.
