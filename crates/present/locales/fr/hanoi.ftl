### Les tours de Hanoï : réponses.

hanoi-title = Les tours de Hanoï
hanoi-task-nothing = Il n'y a aucun disque à déplacer.
hanoi-task-tower = { $discs ->
        [one] Un disque doit passer
       *[other] Une tour de { $discs } disques doit passer
    } de la tige { $from } à la tige { $to }.
hanoi-task-positions = Les { $discs } disques doivent passer de la position { $start } à la position { $goal }.
hanoi-board = Il y a { $pegs } tiges{ $rule ->
        [linear] {""} en ligne, et un disque ne peut aller que sur une tige voisine.
        [cyclic] {""} en cercle, et un disque ne peut aller que sur la suivante.
        [ring] {""} en cercle, et un disque ne peut aller que sur une tige voisine.
        [star] , et tout déplacement part de A, le centre, ou y arrive.
       *[any] {"."}
    }
hanoi-minimum = Il faut **{ $count } { $count ->
        [one] déplacement
       *[other] déplacements
    }**. { $proved ->
        [yes] Ce minimum est démontré.
       *[no] Ce minimum est conjecturé (Frame et Stewart) : personne n'a démontré qu'on ne peut pas faire moins.
    }
hanoi-conjectured = Il est conjecturé (Frame et Stewart), mais pas démontré, qu'aucune solution n'est plus courte.
hanoi-move = Disque { $disc } : { $from } → { $to }
hanoi-position = Position { $position } : la tige de chaque disque, du plus grand au plus petit
hanoi-value = { $value }
hanoi-abridged = { $head }…{ $tail } ({ $digits } chiffres)
hanoi-role-start = départ
hanoi-role-bridge = pont
hanoi-role-centre = centre
hanoi-role-goal = arrivée
hanoi-program-names = depart pont arrivee

## Compter, et un déplacement au choix

hanoi-count-long = Le nombre de déplacements a { $digits } chiffres. Ce minimum est { $proved ->
        [yes] démontré.
       *[no] conjecturé (Frame et Stewart).
    }
hanoi-count-solutions = { $count ->
        [1] Il n'y a qu'**une** solution de cette longueur.
       *[other] Il y a **{ $count }** solutions de cette longueur.
    }
hanoi-count-years = À raison d'un déplacement par seconde, cela fait plus de { $years } { $years ->
        [one] an.
       *[other] ans.
    }
hanoi-at = Le déplacement n° { $number } sur { $count } fait passer **le disque { $disc } de { $from } à { $to }**.
hanoi-at-after = Les disques sont alors placés ainsi :
hanoi-at-years = À raison d'un déplacement par seconde, { $past } { $past ->
        [one] année s'est écoulée
       *[other] années se sont écoulées
    }, et il en reste { $left }.

## Indices

hanoi-hint = Meilleur déplacement : **le disque { $disc }, de { $from } vers { $to }**.
hanoi-hint-left = { $count ->
        [one] C'est le dernier.
       *[other] L'arrivée est à { $count } déplacements.
    }
hanoi-hint-done = Les disques sont à l'arrivée : il n'y a rien à déplacer.
hanoi-reason-largest = Le plus grand disque mal placé est le disque { $disc } : il doit aller de { $from } à { $goal }.
hanoi-reason-detour = Le plus grand disque mal placé est le disque { $disc } : pour aller au plus vite de { $from } à { $goal }, il fait étape en { $stop }.
hanoi-reason-link = { $place ->
        [above] Le disque { $disc } est au-dessus du disque { $larger } : il doit d'abord aller de { $from } à { $to }.
        [ahead] Le disque { $disc } est là où va le disque { $larger } : il doit d'abord aller de { $from } à { $to }.
       *[aside] Avant que le disque { $larger } ne bouge, le disque { $disc } va de { $from } à { $to }, pour faire de la place.
    }
hanoi-reason-so-on = Et ainsi de suite, chaque disque faisant place à un plus grand…
hanoi-reason-free = Rien ne le gêne.

## Déplacements interdits

hanoi-fault-same-peg = le disque doit aller sur une autre tige que { $peg }.
hanoi-fault-empty-peg = la tige { $peg } est vide.
hanoi-fault-wrong-disc = en haut de la tige { $peg } se trouve le disque { $top }, et non le disque { $named }.
hanoi-fault-larger = le disque { $disc } est plus grand que le disque { $under }, sur la tige { $peg }, et ne peut pas se poser dessus.
hanoi-fault-rule = la règle interdit d'aller de { $from } à { $to }, car { $rule ->
        [cyclic] un disque ne peut aller que sur la tige suivante.
        [star] tout déplacement part de A ou y arrive.
       *[other] un disque ne peut aller que sur une tige voisine.
    }
hanoi-fault-no-such-peg = cette tige n'existe pas ; elles vont de A à { $last }.

## Le graphe des positions

hanoi-explore = { $discs ->
        [0] Sans disque, il y a une seule position.
        [one] Un disque a { $total } positions, comptées ici selon leur distance à { $start }.
       *[other] Avec { $discs } disques, il y a { $total } positions, comptées ici selon leur distance à { $start }.
    }
hanoi-explore-distance = Distance
hanoi-explore-positions = Positions
hanoi-explore-cut = Pour avoir tous les niveaux, ajoutez `--format csv`.
hanoi-explore-farthest = La plus grande distance, ou excentricité, est **{ $distance }** : { $count ->
        [one] une position est
       *[other] { $count } positions sont
    } à cette distance.
hanoi-graph = Le graphe a { $nodes } { $nodes ->
        [one] position
       *[other] positions
    } et { $edges } { $edges ->
        [one] arête
       *[other] arêtes
    } ; chaque arête est un déplacement.
hanoi-graph-draw = Pour le dessiner, ajoutez `-o graphe.svg` ou `--format dot`.
hanoi-map = Le triangle de toutes les positions, avec le chemin déjà parcouru

## Le jeu

hanoi-play-score = Déplacements : **{ $count }**   Minimum : **{ $minimum }**
hanoi-play-goal = Arrivée, chaque tige de bas en haut : { $goal }
hanoi-play-keys = { $letters ->
        [yes] **A**–**{ $last }** ou chiffre : tige · **U** annuler · **H** indice · **R** recommencer · **Q** quitter
       *[no] **A**–**{ $last }** tige · **Retour arrière** annuler · **?** indice · **!** recommencer · **Échap** quitter
    }
hanoi-play-pick = Appuyez sur la touche d'une tige pour prendre son disque du haut.
hanoi-play-where = Sur quelle tige poser le disque { $disc } ?
hanoi-play-refused = Interdit : { $reason }
hanoi-play-unreadable = La ligne { $line } n'est pas un déplacement : « { $text } ». Écrivez par exemple `A C`.
hanoi-play-undone = Le déplacement n° { $number } est annulé.
hanoi-play-no-undo = Il n'y a aucun déplacement à annuler.
hanoi-play-left = La partie s'arrête avant l'arrivée, après { $count } { $count ->
        [one] déplacement.
       *[other] déplacements.
    }
hanoi-play-won = **Gagné !** { $count } { $count ->
        [one] déplacement
       *[other] déplacements
    } : { $proved ->
        [yes] personne ne peut faire mieux.
       *[no] on ne connaît pas de solution plus courte.
    }
hanoi-play-slow = **Résolu, avec { $extra } { $extra ->
        [one] déplacement
       *[other] déplacements
    } de trop.** Vous en avez fait { $count } ; pour gagner, il faut y arriver en { $minimum }.
