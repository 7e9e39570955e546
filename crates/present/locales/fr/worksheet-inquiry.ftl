### Les recherches, l'exercice en Python, les jetons et Moodle.

worksheet-inquiry-gap = Réponse { $number }
worksheet-inquiry-room = Si la place manque, { $tu ->
        [yes] continue sur ton
       *[no] continuer sur le
    } cahier.
worksheet-teacher-page = Page de l'enseignant
worksheet-teacher-aim = Objectif :
worksheet-teacher-time = Durée :
worksheet-teacher-material = Matériel :
worksheet-teacher-errors = Erreurs fréquentes
worksheet-teacher-summary = Trace écrite
worksheet-teacher-hint = Coup de pouce à donner : { $hint }

## Les tours de Hanoï

page-worksheet-hanoi-discover = Hanoï : recherche
alias-kind-hanoi-discover = hanoï-recherche, hanoï-découverte
worksheet-hanoi-discover-rules =
    .p1 = Une tour est sur la tige A et doit aller sur la tige C. On déplace un seul disque à la fois, pris en haut d'une pile. On ne pose jamais un disque sur un plus petit.
worksheet-hanoi-discover-aim =
    .p1 = Essayer de petits cas, les noter, deviner une règle et l'expliquer à partir du cas précédent.
worksheet-hanoi-discover-time =
    .p1 = 55 minutes : 15 de jeu par deux, 25 pour les questions, 15 de mise en commun.
worksheet-hanoi-discover-material =
    .p1 = Le plateau et les disques à découper, des ciseaux ; ou des pièces de tailles différentes.
worksheet-hanoi-discover-errors =
    .p1 = Prendre la meilleure partie jouée pour la meilleure possible.
    .p2 = Perdre le compte : un élève joue pendant que l'autre compte.
    .p3 = Croire que deux fois plus de disques demandent deux fois plus de déplacements.
worksheet-hanoi-discover-summary =
    .p1 = Pour déplacer une tour, on déplace les petits disques vers la tige « pont », le grand vers l'arrivée, puis les petits sur le grand.
    .p2 = Avec un disque de plus, on double le nombre de déplacements et on ajoute 1.
worksheet-hanoi-discover-formula =
    .p1 = Une tour de n disques demande 2^n − 1 déplacements, et pas moins.
worksheet-inquiry-small-towers =
    .p1 = { $tu ->
            [yes] Joue
           *[no] Jouer
        } avec 1 disque, puis 2, 3 et 4. Quel est, chaque fois, le plus petit nombre de déplacements ?
    .p2 = 1 disque : { $a }  2 disques : { $b }
    .p3 = 3 disques : { $c }  4 disques : { $d }
worksheet-inquiry-small-towers-hint = Où doivent être les petits disques quand le plus grand va sur C ?
worksheet-inquiry-small-towers-answer =
    .p1 = 1 disque : { $a }. 2 disques : { $b }. 3 disques : { $c }. 4 disques : { $d }.
worksheet-inquiry-no-fewer =
    .p1 = Peut-on faire mieux avec 3 disques ? { $tu ->
            [yes] Dessine
           *[no] Dessiner
        } le jeu juste avant que le grand disque bouge.
    .p2 = Il faut au moins { $a } déplacements avant, { $b } pour le grand disque, et { $c } après.
worksheet-inquiry-no-fewer-hint = Les deux petits disques forment une tour à eux seuls.
worksheet-inquiry-no-fewer-answer =
    .p1 = Quand le grand disque bouge, les deux autres doivent être sur la troisième tige. Cela demande { $a } déplacements. Il en faut { $b } pour le grand, puis { $c } pour remettre les deux autres sur lui.
    .p2 = On ne peut donc pas faire mieux.
worksheet-inquiry-one-more =
    .p1 = Sans jouer, { $tu ->
            [yes] trouve
           *[no] trouver
        } le plus petit nombre de déplacements pour 5 disques : { $a }
    .p2 = { $tu ->
            [yes] Explique
           *[no] Expliquer
        } avec des mots comment l'obtenir à partir du résultat pour 4 disques.
worksheet-inquiry-one-more-hint = Une tour de 5, c'est une tour de 4 posée sur un grand disque.
worksheet-inquiry-one-more-answer =
    .p1 = On déplace la tour de 4 vers B, le grand disque vers C, puis la tour de 4 sur lui : 15 + 1 + 15 = { $a }.
worksheet-inquiry-ten-discs =
    .p1 = { $tu ->
            [yes] Continue
           *[no] Continuer
        } de la même façon.
    .p2 = 6 disques : { $a }  7 disques : { $b }  10 disques : { $c }
worksheet-inquiry-ten-discs-hint = Chaque résultat se calcule à partir du précédent.
worksheet-inquiry-ten-discs-answer =
    .p1 = Chaque fois, on double et on ajoute 1 : { $first }.
    .p2 = 6 disques : { $a }. 7 disques : { $b }. 10 disques : { $c }.
worksheet-inquiry-formula =
    .p1 = Ajouter 1 à chaque résultat. Conjecturer une formule pour n disques, puis la tester pour 10 disques.
    .p2 = Pour n disques : { $a }^n − { $b } déplacements.
worksheet-inquiry-formula-hint = Comment passe-t-on de 2 à 4, puis à 8 ?
worksheet-inquiry-formula-answer =
    .p1 = En ajoutant 1, on obtient 2, 4, 8, 16 : les puissances de 2. On conjecture donc { $a }^n − { $b }.
    .p2 = Test : 2^10 − 1 = 1023.
worksheet-inquiry-induction =
    .p1 = On note D(n) le plus petit nombre de déplacements pour n disques. Compléter et justifier :
    .p2 = D(n + 1) = { $a } × D(n) + { $b }.
    .p3 = Démontrer ensuite la formule par récurrence.
worksheet-inquiry-induction-hint = Montrer que ce nombre de déplacements suffit, puis qu'on ne peut pas faire moins.
worksheet-inquiry-induction-answer =
    .p1 = D(n + 1) = { $a } × D(n) + { $b }.
worksheet-inquiry-legend =
    .p1 = Dans la légende, des moines déplacent une tour de 64 disques, à raison d'un déplacement par seconde. Combien de temps leur faut-il, au milliard d'années près ? Une année compte 365,25 jours.
    .p2 = Environ { $a } milliards d'années.
worksheet-inquiry-legend-hint = Combien y a-t-il de secondes dans une année ?
worksheet-inquiry-legend-answer =
    .p1 = 2^64 − 1 = { $first } secondes, soit { $second } années.
    .p2 = Cela fait environ { $a } milliards d'années.

## Le procédé de Kaprekar

page-worksheet-kaprekar-discover = Kaprekar : recherche
alias-kind-kaprekar-discover = kaprekar-recherche, kaprekar-découverte
worksheet-kaprekar-discover-rules =
    .p1 = Avec les chiffres d'un nombre, on écrit le plus grand nombre et le plus petit. On les soustrait. On recommence avec le résultat. Par exemple, 352 donne 532 − 235 = 297. On garde tous les chiffres : on écrit 099 pour 99.
worksheet-kaprekar-discover-aim =
    .p1 = Poser des soustractions, remarquer une régularité, chercher ses exceptions et sa raison.
worksheet-kaprekar-discover-time =
    .p1 = 55 minutes : 10 seul, 30 par deux, 15 de mise en commun.
worksheet-kaprekar-discover-material =
    .p1 = Du brouillon. Relever au tableau les différences de tous les élèves.
worksheet-kaprekar-discover-errors =
    .p1 = Une retenue oubliée : avec trois chiffres, le chiffre du milieu d'une différence est toujours 9.
    .p2 = Oublier un zéro à gauche, ce qui mène à 0.
    .p3 = Prendre de nombreux exemples pour une preuve.
worksheet-kaprekar-discover-summary =
    .p1 = Avec trois chiffres qui ne sont pas tous égaux, on arrive toujours à 495. Avec quatre, on arrive à 6174.
    .p2 = Des exemples suggèrent une règle. Pour en être sûr, il faut traiter tous les cas.
worksheet-kaprekar-discover-formula =
    .p1 = Si { $A } est le plus grand chiffre et { $C } le plus petit, la différence vaut 99({ $A } − { $C }) : neuf cas suffisent à tout régler.
worksheet-inquiry-three-digits =
    .p1 = { $tu ->
            [yes] Choisis
           *[no] Choisir
        } un nombre de trois chiffres différents. { $tu ->
            [yes] Soustrais
           *[no] Soustraire
        } encore et encore, jusqu'à ce qu'il se passe quelque chose. { $tu ->
            [yes] Compare
           *[no] Comparer
        } avec un voisin.
    .p2 = Le nombre atteint : { $a }
worksheet-inquiry-three-digits-hint = Un résultat est-il sorti deux fois ?
worksheet-inquiry-three-digits-answer =
    .p1 = Par exemple : { $first }.
    .p2 = Tout le monde arrive à { $a }, qui se redonne ensuite lui-même.
worksheet-inquiry-failures =
    .p1 = Cela marche-t-il avec tous les nombres de trois chiffres ? { $tu ->
            [yes] Essaie
           *[no] Essayer
        } 211, puis 777.
    .p2 = 777 donne { $a }. De 100 à 999, pour combien de nombres cela ne marche-t-il pas ? { $b }
worksheet-inquiry-failures-hint = Quand le plus grand nombre et le plus petit sont-ils égaux ?
worksheet-inquiry-failures-answer =
    .p1 = 211 marche, si l'on garde le zéro : { $first }.
    .p2 = 777 − 777 = { $a }. Seuls les nombres dont tous les chiffres sont égaux échouent : il y en a { $b }.
worksheet-inquiry-differences =
    .p1 = { $tu ->
            [yes] Observe
           *[no] Observer
        } toutes les différences trouvées dans la classe, sauf 0. Qu'ont-elles en commun ?
    .p2 = Le chiffre du milieu est { $a }. La somme des deux autres est { $b }.
worksheet-inquiry-differences-hint = On peut les écrire les unes sous les autres.
worksheet-inquiry-differences-answer =
    .p1 = Les différences sont : { $first }.
    .p2 = Le chiffre du milieu est { $a } : les deux nombres ont le même chiffre des dizaines, et il y a une retenue. La somme des deux autres est { $b }.
worksheet-inquiry-multiples =
    .p1 = { $tu ->
            [yes] Range
           *[no] Ranger
        } ces différences dans l'ordre croissant.
    .p2 = On passe de l'une à la suivante en ajoutant { $a }. Il y en a { $b }.
worksheet-inquiry-multiples-hint = Quelle est la plus petite ?
worksheet-inquiry-multiples-answer =
    .p1 = { $first } : ce sont des multiples de { $a }, et il y en a { $b }.
worksheet-inquiry-algebra =
    .p1 = Les chiffres sont { $A }, { $B } et { $C }, du plus grand au plus petit : le plus grand nombre est donc 100{ $A } + 10{ $B } + { $C }. Écrire de même le plus petit, puis soustraire.
    .p2 = La différence vaut { $a } × ({ $A } − { $C }).
worksheet-inquiry-algebra-hint = Que deviennent les dizaines ?
worksheet-inquiry-algebra-answer =
    .p1 = (100{ $A } + 10{ $B } + { $C }) − (100{ $C } + 10{ $B } + { $A }) = 99{ $A } − 99{ $C } = { $a } × ({ $A } − { $C }).
    .p2 = Si les chiffres ne sont pas tous égaux, { $A } − { $C } va de 1 à 9.
worksheet-inquiry-nine-cases =
    .p1 = { $tu ->
            [yes] Continue
           *[no] Continuer
        } à partir de chacune de ces différences. Pourquoi est-il alors inutile d'essayer les autres nombres ?
    .p2 = En comptant la première, il faut au plus { $a } soustractions.
worksheet-inquiry-nine-cases-hint = Où se trouve n'importe quel nombre après une soustraction ?
worksheet-inquiry-nine-cases-answer =
    .p1 = { $all }.
    .p2 = Après une soustraction, tout nombre qui n'échoue pas devient l'un de ceux-là. Ils règlent donc tous les cas, en { $a } soustractions au plus.
worksheet-inquiry-four-digits =
    .p1 = { $tu ->
            [yes] Essaie
           *[no] Essayer
        } maintenant un nombre de quatre chiffres, pas tous égaux. { $tu ->
            [yes] Compare
           *[no] Comparer
        } avec un voisin.
    .p2 = Le nombre atteint : { $a }
worksheet-inquiry-four-digits-hint = Sept soustractions suffisent toujours. Sinon, l'une d'elles est fausse.
worksheet-inquiry-four-digits-answer =
    .p1 = Par exemple : { $first }.
    .p2 = Tout le monde arrive à { $a }.
worksheet-inquiry-other-widths =
    .p1 = { $tu ->
            [yes] Essaie
           *[no] Essayer
        } avec deux chiffres, à partir de 52, puis avec cinq, à partir de 54321. Qu'est-ce qui change ?
    .p2 = À partir de 52, { $a } nombres reviennent sans cesse. À partir de 54321, il y en a { $b }.
worksheet-inquiry-other-widths-hint = On s'arrête dès qu'un résultat revient.
worksheet-inquiry-other-widths-answer =
    .p1 = { $first } : { $a } nombres tournent en rond.
    .p2 = { $second } : { $b } nombres tournent en rond. Dans les deux cas, on ne s'arrête pas sur un seul nombre.

## Les carrés magiques

page-worksheet-magic-discover = Carrés magiques : recherche
alias-kind-magic-discover = magique-recherche, carré-recherche, magique-découverte
worksheet-magic-discover-rules =
    .p1 = Un carré est magique quand ses lignes, ses colonnes et ses deux diagonales ont toutes la même somme.
worksheet-magic-discover-aim =
    .p1 = Passer des essais au raisonnement, et énumérer des cas sans en oublier.
worksheet-magic-discover-time =
    .p1 = 55 minutes : 10 d'essais, 30 pour les questions, 15 de mise en commun. Ceux qui bloquent sur la première y reviennent ensuite.
worksheet-magic-discover-material =
    .p1 = Le plateau et les jetons à découper, des ciseaux.
worksheet-magic-discover-errors =
    .p1 = Oublier les diagonales.
    .p2 = Utiliser deux fois un nombre, comme dans 5 + 5 + 5.
    .p3 = Recompter les trois mêmes nombres dans un autre ordre.
worksheet-magic-discover-summary =
    .p1 = La somme des nombres de 1 à 9 est 45 : chacune des trois lignes fait donc 15.
    .p2 = 5 est au centre, et les nombres pairs sont dans les coins.
worksheet-magic-discover-formula =
    .p1 = Dans tout carré magique de 3 sur 3, la somme est le triple du centre. Trois cases bien choisies donnent toutes les autres.
worksheet-inquiry-place-nine =
    .p1 = { $tu ->
            [yes] Place
           *[no] Placer
        } les nombres de 1 à 9, une fois chacun, pour obtenir un carré magique. { $tu ->
            [yes] Note tes
           *[no] Noter ses
        } essais.
    .p2 = La somme de chaque ligne : { $a }
worksheet-inquiry-place-nine-hint = 9 et 8 peuvent-ils être alignés ? Et 1 et 2 ?
worksheet-inquiry-place-nine-answer =
    .p1 = Voici une solution. Chaque ligne fait { $a }.
worksheet-inquiry-sum =
    .p1 = La somme pourrait-elle être un autre nombre ? { $tu ->
            [yes] Explique
           *[no] Expliquer
        }.
    .p2 = Les neuf nombres font { $a } en tout, donc chaque ligne fait { $b }.
worksheet-inquiry-sum-hint = Les trois lignes contiennent tous les nombres.
worksheet-inquiry-sum-answer =
    .p1 = 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 = { $a }. Les trois lignes se partagent ce total en parts égales : chacune fait { $b }.
worksheet-inquiry-triples =
    .p1 = { $tu ->
            [yes] Écris
           *[no] Écrire
        } toutes les façons d'obtenir cette somme avec trois nombres différents de 1 à 9. L'ordre ne compte pas.
    .p2 = Il y a { $a } façons.
worksheet-inquiry-triples-hint = On peut commencer par toutes celles qui utilisent 1, puis 2.
worksheet-inquiry-triples-answer =
    .p1 = { $all }.
    .p2 = Il y en a { $a }, autant que de lignes, de colonnes et de diagonales : chacune sert une fois.
worksheet-inquiry-centre =
    .p1 = Combien de lignes, de colonnes et de diagonales passent par chaque case ?
    .p2 = Le centre : { $a }  Un coin : { $b }  Le milieu d'un côté : { $c }
    .p3 = Le centre contient donc { $d }. Quels nombres vont dans les coins, et pourquoi ?
worksheet-inquiry-centre-hint = Combien de fois chaque nombre apparaît-il dans la liste des sommes ?
worksheet-inquiry-centre-answer =
    .p1 = Le centre est dans { $a } sommes, un coin dans { $b }, et le milieu d'un côté dans { $c }.
    .p2 = Seul { $d } apparaît dans quatre sommes de la liste : il est au centre. 2, 4, 6 et 8 apparaissent dans trois : ils sont dans les coins.
worksheet-inquiry-all-squares =
    .p1 = Combien de carrés magiques peut-on faire avec les nombres de 1 à 9 ? { $a }
    .p2 = En quoi se ressemblent-ils ?
worksheet-inquiry-all-squares-hint = On choisit la place du 2, puis celle du 4.
worksheet-inquiry-all-squares-answer =
    .p1 = 2 va dans l'un des 4 coins, et 8 à l'opposé. 4 va alors dans l'un des 2 coins restants, et le reste s'en déduit : 4 × 2 = { $a }.
    .p2 = C'est toujours le même carré, tourné ou vu dans un miroir.
worksheet-inquiry-thrice-centre =
    .p1 = On prend un carré magique de 3 sur 3 quelconque, de somme { $S } et de centre { $C }. Additionner la ligne du milieu, la colonne du milieu et les deux diagonales. Quelles cases sont comptées, et combien de fois ?
    .p2 = On trouve { $S } = { $a } × { $C }.
worksheet-inquiry-thrice-centre-hint = Les neuf cases réunies forment trois lignes.
worksheet-inquiry-thrice-centre-answer =
    .p1 = Ces quatre alignements font 4{ $S }. Ils contiennent chaque case une fois, ce qui fait 3{ $S }, et le centre trois fois de plus.
    .p2 = Donc 4{ $S } = 3{ $S } + 3{ $C }, et { $S } = { $a } × { $C }.
worksheet-inquiry-general =
    .p1 = Compléter ce carré magique à l'aide de { $A }, { $B } et { $C }.
    .p2 = Pour { $A } = 3, { $B } = 1 et { $C } = 5, le milieu de la première ligne vaut { $a }.
worksheet-inquiry-general-hint = Le centre donne la somme.
worksheet-inquiry-general-answer =
    .p1 = La somme est 3{ $C } : le milieu de la première ligne vaut 3{ $C } − ({ $C } + { $A }) − ({ $C } + { $B }) = { $C } − { $A } − { $B }. Les autres cases s'obtiennent de même.
    .p2 = Ici, il vaut 5 − 3 − 1 = { $a }.
page-worksheet-magic-kit = Carrés magiques : jetons à découper
alias-kind-magic-kit = magique-matériel, jetons
worksheet-tiles = Les jetons
worksheet-tiles-use = { $tu ->
        [yes] Découpe
       *[no] Découper
    } les jetons en suivant les pointillés.
worksheet-tiles-board = { $tu ->
        [yes] Pose
       *[no] Poser
    } un jeton par case. { $tu ->
        [yes] Recopie
       *[no] Recopier
    } le carré sur la fiche quand il est magique.

## Python

page-worksheet-hanoi-python = Hanoï : en Python
alias-kind-hanoi-python = hanoï-programme, python
worksheet-hanoi-python-rules =
    .p1 = Pour déplacer une tour, on déplace tous ses disques sauf le plus grand vers la tige « pont », puis le plus grand vers la tige d'arrivée, puis les autres sur lui. Compléter les pointillés pour que les tests réussissent.
worksheet-hanoi-python-aim =
    .p1 = Traduire une méthode en fonction, et la vérifier par des tests.
worksheet-hanoi-python-time =
    .p1 = 30 à 45 minutes, une fois que la classe a joué au jeu.
worksheet-hanoi-python-material =
    .p1 = Python 3, sur ordinateur ou sur calculatrice.
worksheet-hanoi-python-errors =
    .p1 = Un résultat faux pour 0 disque, qui décale tous les autres.
    .p2 = Écrire `2d` au lieu de `2 * d`.
    .p3 = Afficher le résultat au lieu de le renvoyer.
worksheet-hanoi-python-summary =
    .p1 = La fonction part de 0 disque, et obtient chaque cas à partir du précédent.
worksheet-hanoi-python-formula =
    .p1 = Des tests peuvent révéler une erreur. Ils ne prouvent pas qu'il n'y en a pas.
worksheet-program-names = nombre depart pont arrivee avant apres
worksheet-inquiry-loop-program =
    .p1 = Cette fonction renvoie le nombre de déplacements pour `n` disques.
    .p2 = Que renvoie-t-elle pour 20 disques ? { $a }
worksheet-inquiry-loop-program-hint = Chaque tour de boucle ajoute un disque.
worksheet-inquiry-loop-program-answer =
    .p1 = Sans disque, il n'y a aucun déplacement. Chaque nouveau disque double les déplacements et en ajoute 1. Pour 20 disques : { $a }.
worksheet-inquiry-count-program =
    .p1 = Cette fonction récursive renvoie le nombre de déplacements pour `n` disques.
    .p2 = Que renvoie-t-elle pour 20 disques ? { $a }
worksheet-inquiry-count-program-hint = Combien de fois déplace-t-on la petite tour ?
worksheet-inquiry-count-program-answer =
    .p1 = La petite tour est déplacée deux fois, et le grand disque une fois. Pour 20 disques : { $a }.
worksheet-inquiry-moves-program =
    .p1 = Celle-ci renvoie la liste des déplacements, chacun sous la forme d'un couple de tiges.
    .p2 = Quelle est la longueur de la liste pour 12 disques ? { $a }
worksheet-inquiry-moves-program-hint = Pour la petite tour, quelle tige sert d'arrivée, et laquelle sert de pont ?
worksheet-inquiry-moves-program-answer =
    .p1 = À chaque appel, les tiges changent de rôle. `n` diminue de 1 : les appels s'arrêtent donc à 0. Pour 12 disques : { $a } déplacements.

## Moodle

worksheet-moodle-fewest = On déplace un seul disque à la fois, jamais sur un plus petit. Quel est le plus petit nombre de déplacements pour passer du départ à l'arrivée ? { $gap }
worksheet-moodle-every-row = Ici, toutes les lignes sont à remplir, même quand un nombre est déjà revenu.
worksheet-moodle-simplest = Chaque réponse est attendue sous sa forme la plus simple.
