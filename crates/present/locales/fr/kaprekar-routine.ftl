### Le procédé de Kaprekar.

kaprekar-size = { $width ->
        [one] { $width } chiffre
       *[other] { $width } chiffres
    }{ $decimal ->
        [yes] { "" }
       *[no] { " " }en base { $base }
    }
kaprekar-percent = { $share } %
kaprekar-base = Base
kaprekar-basin = Bassin
kaprekar-constant = Constante
kaprekar-cycle = Cycle
kaprekar-depth = Étapes
kaprekar-length = Longueur
kaprekar-share = Part
kaprekar-strings = Nombres

## Quand un résultat peut surprendre

kaprekar-why-nines = Les deux nombres ont les mêmes chiffres, donc le même reste dans la division par { $nine } : leur différence est un multiple de { $nine }. { $decimal ->
        [yes] La preuve par neuf le montre : on additionne ses chiffres jusqu'à n'en garder qu'un, et 9 compte pour 0.
       *[no] La somme de ses chiffres aussi.
    }
kaprekar-why-zero = Quand tous les chiffres sont égaux, ou qu'il n'y en a qu'un, les deux rangements donnent le même nombre, et la différence vaut 0.
kaprekar-why-leading-zero = { $keep ->
       *[yes] Le zéro de tête de { $kept } est gardé. Ceux qui l'ôtent, comme l'OEIS, obtiennent { $dropped }, puis 0.
        [no] Le zéro de tête de { $kept } est ôté : il reste { $dropped }, puis 0. En le gardant, le procédé continuerait.
    }
kaprekar-why-two-digits = On lit souvent qu'avec deux chiffres on aboutit à 9. Le procédé ne fait que passer par 09 : 90 − 09 = 81, et le cycle continue.
kaprekar-why-sorted = Les cycles sont souvent donnés avec leurs chiffres rangés : { $sorted } désigne alors { $actual }, le vrai résultat de la soustraction.

## Un nombre

kaprekar-steps-title = Le procédé de Kaprekar à partir de { $number }, à { $size }
kaprekar-steps-step = Étape { $index } : { $number }
kaprekar-steps-digit-sum = somme des chiffres
kaprekar-steps-sorting = Les chiffres de { $number }, rangés dans les deux sens, donnent { $larger } et { $smaller }.
kaprekar-steps-fixed = { $steps ->
        [0] **{ $end }** est un nombre limite (un point fixe) : il se redonne lui-même.
        [one] { $number } atteint le nombre limite **{ $end }** en une étape.
       *[other] { $number } atteint le nombre limite **{ $end }** en { $steps } étapes.
    }
kaprekar-steps-cycle = { $steps ->
        [0] { $number } est déjà sur un cycle de { $length } nombres.
        [one] { $number } entre dans un cycle de { $length } nombres après une étape.
       *[other] { $number } entre dans un cycle de { $length } nombres après { $steps } étapes.
    }
kaprekar-steps-sorted = Chiffres rangés
kaprekar-steps-cut = La page montre les { $shown } premières soustractions, sur { $total }.

## Tous les nombres d'une largeur

kaprekar-census-title = Recensement des nombres à { $size }
kaprekar-census-overview = Les { $strings } nombres finissent sur { $attractors ->
        [one] **un** nombre limite, 0
       *[other] **{ $attractors }** cycles ou nombres limites, 0 compris
    }, en { $depth ->
        [one] une étape
       *[other] { $depth } étapes
    } au plus. Le bassin d'un cycle compte ceux qui y aboutissent.
kaprekar-census-zeros = Les zéros de tête sont gardés, au départ et à chaque étape. Les tables qui les ôtent envoient davantage de nombres sur 0.
kaprekar-census-list = Les bassins et leurs cycles
kaprekar-census-cut = Chaque tableau s'arrête à { $shown } lignes, les plus grands bassins d'abord. Le reste est dans les fichiers à télécharger.
kaprekar-chart-basins = Où ils finissent
kaprekar-chart-depths = En combien d'étapes
kaprekar-chart-attractor = { $length ->
        [1] **{ $least }**, nombre limite
       *[other] **{ $least }**, cycle de { $length }
    }
kaprekar-chart-others = { $count ->
        [one] Un autre
       *[other] { $count } autres
    }
kaprekar-chart-axis = Étapes pour atteindre le cycle{ $per_bar ->
        [1] { "" }
       *[other] , { $per_bar } par barre
    }
kaprekar-cycles-title = Les cycles des nombres à { $size }
kaprekar-cycles-count = { $count ->
        [0] Il n'y a aucun cycle.
        [one] Il y a **un** cycle.
       *[other] Il y a **{ $count }** cycles.
    } Un nombre limite est un cycle de longueur 1.
kaprekar-cycles-of-length = { $count ->
        [0] Il n'y a aucun cycle
        [one] Il y a **un** cycle
       *[other] Il y a **{ $count }** cycles
    } de longueur { $length }.
kaprekar-cycles-column = Cycles
kaprekar-cycles-zeros = { $keep ->
       *[yes] Les zéros de tête sont gardés, et 0 n'est pas compté. `--zeros drop` compte comme l'OEIS.
        [no] Comme dans l'OEIS, un cycle dont un nombre commence par zéro est écarté, et 0 ne compte qu'à un chiffre.
    }
kaprekar-cycles-conjectured = Ce sont les cycles des familles connues. Il est démontré que chacun est un cycle ; qu'il n'y en ait pas d'autre est une conjecture.
kaprekar-cycles-bfile = { $dropped ->
        [yes] Ce b-file ôte les zéros de tête, comme l'OEIS. Les autres formats les gardent par défaut, comme le fait ici `--zeros keep`.{ " " }
       *[no] { "" }
    }{ $conjecture ->
        [yes] Ces nombres de cycles sont conjecturés ; chacun est un minorant démontré.
       *[no] { "" }
    }
kaprekar-constants-title = Les constantes à { $width ->
        [one] un chiffre
       *[other] { $width } chiffres
    }, dans les bases { $first } à { $last }
kaprekar-constants-count = { $count ->
        [0] Dans aucune de ces bases les nombres, repdigits exceptés, ne finissent tous
        [one] Dans **une** de ces bases, tous les nombres, sauf les repdigits, finissent
       *[other] Dans **{ $count }** de ces bases, tous les nombres, sauf les repdigits, finissent
    } sur un même nombre limite non nul.
kaprekar-constants-remark = Avoir un nombre limite ne suffit pas : une base est écartée si certains nombres finissent ailleurs. `recrea kaprekar census` montre où.

## Tables et graphes

kaprekar-table-title = { $reverse ->
        [yes] Chaque nombre à { $size } moins son renversé
       *[no] Nombre d'étapes des nombres à { $size }
    }
kaprekar-table-reverse = La ligne donne le premier chiffre, la colonne le second. Chaque valeur est { $nine } fois l'écart entre les deux. Le procédé met le plus grand chiffre en premier : il oublie donc le signe moins.
kaprekar-table-key-nine = exactement { $nine }
kaprekar-table-key-zero = zéro : chiffres égaux
kaprekar-table-key-negative = résultat négatif
kaprekar-table-entries = Chaque entrée donne un nombre, sa première différence et, entre parenthèses, le nombre d'étapes pour atteindre son cycle.
kaprekar-table-map = La ligne donne le début d'un nombre, la colonne sa fin. Plus la case est sombre, plus il faut de soustractions pour atteindre le cycle.
kaprekar-graph-title = Les chemins des nombres à { $size }
kaprekar-graph-nodes = Une soustraction ne peut donner { $count ->
        [one] qu'une valeur
       *[other] que { $count } valeurs
    }.
kaprekar-graph-trees = Chaque valeur mène à celle à laquelle elle est rattachée, et les cycles sont à gauche. Entre parenthèses : combien de nombres la donnent en une soustraction.
kaprekar-graph-key = À côté de chaque valeur : combien de nombres la donnent en une soustraction.
kaprekar-graph-column = { $depth ->
        [0] cycle
        [one] 1 étape
       *[other] { $depth } étapes
    }

## Les démonstrations

kaprekar-explain-title = Pourquoi le procédé de Kaprekar finit ainsi
kaprekar-explain-rule = On range les chiffres d'un nombre du plus grand au plus petit, puis dans l'autre sens, et on soustrait. On recommence avec le résultat, zéros de tête compris. Comme les nombres d'une largeur donnée sont en quantité finie, l'un d'eux finit par revenir : le procédé aboutit toujours à un cycle, ou à un nombre limite, qui se redonne lui-même.
kaprekar-explain-nines-title = Chaque différence est un multiple de { $nine }
kaprekar-explain-nines = Chaque puissance de { $base } dépasse de 1 un multiple de { $nine }. Un nombre et la somme de ses chiffres ont donc le même reste dans la division par { $nine }. Les deux nombres d'une soustraction ont les mêmes chiffres, donc le même reste, et ces restes s'annulent.
kaprekar-explain-casting-out = La preuve par neuf le vérifie. Pour 495 : 4 + 9 + 5 = 18, puis 1 + 8 = 9, qui compte pour 0.
kaprekar-explain-width = Avec { $size }
kaprekar-explain-sort = Appelons les chiffres { $order }. En soustrayant rang par rang, on obtient :
kaprekar-explain-one-gap = Seul compte l'écart entre le plus grand et le plus petit chiffre. Si les chiffres ne sont pas tous égaux, il est compris entre 1 et { $most } : il reste { $most ->
        [one] un seul cas
       *[other] { $most } cas
    } à suivre.
kaprekar-explain-two-gaps = Seuls deux écarts comptent. Si les chiffres ne sont pas tous égaux, le premier est compris entre 1 et { $most }, et le second ne le dépasse pas : il reste { $cases } cas à suivre.
kaprekar-explain-gaps = Associons le plus grand chiffre au plus petit, le deuxième à l'avant-dernier, et ainsi de suite. La différence ne dépend que des { $pairs } écarts de ces paires : suivre chaque choix d'écarts règle donc le sort de tous les nombres.
kaprekar-explain-path = Première différence, et la suite
kaprekar-explain-all-zero = Tous les nombres finissent sur 0.
kaprekar-explain-constant = Tous les cas mènent à **{ $constant }**. Tous les nombres, sauf les repdigits, l'atteignent donc, en { $depth ->
        [one] une étape
       *[other] { $depth } étapes
    } au plus.
kaprekar-explain-cycles = Il n'y a pas ici de constante. En { $depth ->
        [one] une étape
       *[other] { $depth } étapes
    } au plus, chaque nombre atteint 0 ou { $count ->
        [one] ce cycle
       *[other] l'un de ces { $count } cycles
    } :
kaprekar-explain-leading-zero = La démonstration a besoin des zéros de tête. 2111 donne 0999, qui mène à 6174 ; écrit 999, il donnerait 0.
