### Les exercices sur les tours de Hanoï.

worksheet-moves = { $tu ->
        [yes] Passe du départ à l'arrivée en aussi peu de déplacements que possible. Déplace un seul disque à la fois, pris en haut d'une tige. Ne le pose jamais sur un plus petit. Note
       *[no] Passer du départ à l'arrivée en aussi peu de déplacements que possible. Déplacer un seul disque à la fois, pris en haut d'une tige. Ne jamais le poser sur un plus petit. Noter
    } un déplacement par case, par exemple A → C. Toutes les cases ne servent pas forcément.
worksheet-moves-start = Départ
worksheet-moves-goal = Arrivée
worksheet-moves-stacks = (de bas en haut)
worksheet-moves-roles = Tige de départ : **{ $from }**. Tige « pont » : **{ $bridge }**. Tige d'arrivée : **{ $to }**.
worksheet-moves-gap = Déplacement { $number }
worksheet-moves-opening = Pour déplacer le plus grand disque mal placé, il faut d'abord ranger tous les plus petits sur la troisième tige.
worksheet-moves-step = Disque { $disc } : **{ $pegs }**
worksheet-moves-after = { $count ->
        [0] Départ
        [one] Après un déplacement
       *[other] Après { $count } déplacements
    }
worksheet-moves-minimum = Le minimum est de **{ $count } déplacements**.
worksheet-moves-fault = { $gap } : { $fault }
worksheet-moves-detour = { $gap } : il est permis, mais il n'est pas sur un chemin le plus court.
worksheet-moves-typing = Pour aller de A à C, on tape `AC`.
worksheet-moves-long = Les disques sont à l'arrivée, avec { $extra ->
        [one] un déplacement
       *[other] { $extra } déplacements
    } de trop. Il y a plus court.
worksheet-moves-unfinished = Tout est juste jusqu'ici, mais les disques ne sont pas encore à l'arrivée.

worksheet-kit-rules = La règle du jeu
worksheet-kit-rule-one = On déplace un seul disque à la fois : celui qui est en haut d'une pile.
worksheet-kit-rule-larger = On ne pose jamais un disque sur un plus petit.
worksheet-kit-rule-fewest = Pour gagner, il faut atteindre l'arrivée en aussi peu de déplacements que possible.
worksheet-kit-rule-log = On note chaque déplacement dans une case du tableau, par exemple A → C.
worksheet-kit-mat = Le plateau
worksheet-kit-mat-use = Chaque cercle est une tige, vue de dessus. { $tu ->
        [yes] Empile
       *[no] Empiler
    } les disques comme au départ de l'exercice.
worksheet-kit-discs = Les disques
worksheet-kit-discs-use = { $tu ->
        [yes] Découpe
       *[no] Découper
    } les disques en suivant les pointillés.
worksheet-kit-needs-pictures = (Ce dessin ne s'imprime qu'en PDF, en HTML et en LaTeX.)

worksheet-count = On déplace une tour d'une tige à une autre, un disque à la fois. On ne pose jamais un disque sur un plus petit. { $sequence ->
        [yes] On note D(n) le plus petit nombre de déplacements pour n disques.
       *[no] On cherche le plus petit nombre de déplacements.
    } { $tu ->
        [yes] Complète le tableau. Réponds
       *[no] Compléter le tableau. Répondre
    } aux questions.
worksheet-count-discs = { $sequence ->
        [yes] n
       *[no] Disques
    }
worksheet-count-moves = { $sequence ->
        [yes] D(n)
       *[no] Déplacements
    }
worksheet-count-gap = Déplacements pour { $discs } disques
worksheet-count-factor = Nombre par lequel on multiplie
worksheet-count-term = Nombre que l'on ajoute
worksheet-count-base = Nombre élevé à la puissance n
worksheet-count-less = Nombre que l'on retire
worksheet-count-ask-rule = { $tu ->
        [yes] Trouve
       *[no] Trouver
    } { $sequence ->
        [yes] la relation de récurrence : D(n + 1) = { $times } × D(n) + { $plus }
       *[no] la règle : avec un disque de plus, on multiplie les déplacements par { $times } et on ajoute { $plus }
    }
worksheet-count-ask-formula = Ajouter 1 à chaque résultat, puis conjecturer une formule { $sequence ->
        [yes] : D(n) =
       *[no] pour n disques :
    } { $base }^n − { $minus }
worksheet-count-ask-moves = Combien faut-il de déplacements pour { $discs } disques ? { $gap }
worksheet-count-ask-discs = Une tour demande { $count } déplacements. Combien a-t-elle de disques ? { $gap }
worksheet-count-ask-why = Justifier la relation de récurrence.
worksheet-count-ask-proof = Démontrer la formule par récurrence.
worksheet-count-idea = On déplace les petits disques vers la tige « pont », puis le grand vers la tige d'arrivée, puis les petits sur le grand.
worksheet-count-entry = Pour { $discs } disques : { $working }.
worksheet-count-rule = { $sequence ->
        [yes] La relation est **D(n + 1) = 2 × D(n) + 1**.
       *[no] Avec un disque de plus, **on multiplie par 2 et on ajoute 1**.
    }
worksheet-count-formula = En ajoutant 1, on trouve les puissances de 2 : pour n disques, il faut **2^n − 1** déplacements.
worksheet-count-answer = Tableau : { $table }. Puis { $moves } déplacements, et { $discs } disques.
worksheet-count-hidden = { $working } : la tour a **{ $discs } disques**.
worksheet-count-proof-enough = Pour n + 1 disques, 2 × D(n) + 1 déplacements suffisent : D(n) pour les n petits, un pour le grand, puis encore D(n).
worksheet-count-proof-needed = On ne peut pas faire moins. Avant que le grand disque bouge, les n autres doivent être empilés sur une autre tige ; après son dernier déplacement, ils doivent tous revenir sur lui.
worksheet-count-proof-base = **Initialisation.** D(1) = 1 et 2^1 − 1 = 1 : la formule est vraie pour n = 1.
worksheet-count-proof-step = **Hérédité.** Soit un entier n ≥ 1 tel que D(n) = 2^n − 1. Alors D(n + 1) = 2 × D(n) + 1 = 2 × (2^n − 1) + 1 = 2^(n + 1) − 1.
worksheet-count-proof-end = **Conclusion.** Par récurrence, D(n) = 2^n − 1 pour tout entier n ≥ 1.
