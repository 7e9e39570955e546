### Les étapes d'une construction, et les questions d'« à vous de jouer ».

## Déplacements

magic-way = { $way ->
       *[up] vers le haut
        [down] vers le bas
        [left] vers la gauche
        [right] vers la droite
    }
magic-move-leg = { $count ->
        [one] { $blocks ->
                [yes] d'un bloc
               *[no] d'une case
            }
       *[other] de { $count } cases
    } { $way }
magic-move = { $first } et { $blocks ->
        [yes] d'un
       *[no] d'une
    } { $way }
magic-stride-start = { $usual ->
       *[yes] On part du milieu de la première ligne.
        [no] Ce départ donne lui aussi un carré magique.
    }
magic-stride-advance = On se déplace { $by }.
magic-stride-wrap = En se déplaçant { $by }, on sort du carré : on se reporte au bord opposé.
magic-stride-blocked = { $blocks ->
        [yes] Le bloc suivant, celui du { $held }, est déjà occupé
       *[no] La case suivante est déjà occupée par { $held }
    } : on se déplace plutôt { $by }{ $wraps ->
        [yes] , avec report au bord opposé.
       *[no] .
    }

## Étapes

magic-step-empty = Le carré d'ordre { $order } est vide. Il recevra les nombres de 1 à { $cells }.
magic-step-write = On écrit { $numbers }.
magic-step-walk = { $stride } On écrit **{ $number }** en { $place }.
magic-step-slant = { $opens ->
        [yes] Depuis le sommet du losange, on écrit les nombres de **{ $first }** à **{ $last }** en descendant en oblique vers la droite.
       *[no] On repart une case plus bas sur le bord gauche du losange, et l'on écrit de même les nombres de **{ $first }** à **{ $last }**.
    }
magic-step-slide = **{ $number }** est hors du carré. On le fait glisser de { $order } cases { $way }, jusqu'à la case vide en { $place }.
magic-step-odd-run = À partir de la { $place }, on monte en diagonale dans le losange avec { $count ->
        [one] le nombre impair
       *[other] les nombres impairs
    } de la série : **{ $numbers }**.
magic-step-even-run = On continue hors du losange en { $place }, avec report au bord opposé s'il le faut, pour placer { $count ->
        [one] son nombre pair
       *[other] ses nombres pairs
    } : **{ $numbers }**.
magic-step-count = On écrit les nombres de 1 à { $last } dans l'ordre de lecture. Les diagonales sont déjà justes, mais les lignes du haut sont trop faibles et celles du bas trop fortes.
magic-step-mark-half = { $usual ->
       *[yes] On marque les deux diagonales de chaque bloc de 4 × 4 cases.
        [no] On marque un motif symétrique par rapport aux deux médianes.
    } Cela fait { $count } cases par ligne et par colonne : exactement la moitié.
magic-step-swap = On échange **{ $first }** et **{ $second }**, symétriques par rapport au centre. Comme toutes ces paires, ils ont pour somme { $total }.
magic-step-letters = On découpe le carré en blocs de quatre cases. On marque { $l } rangées de blocs d'un **L**, puis une rangée d'un **U**{ $x ->
        [0] . À cet ordre, il ne reste pas de rangée pour le X.
        [one] , puis une rangée d'un **X**.
       *[other] , puis { $x } rangées d'un **X**.
    }
magic-step-swap-letters = On échange le **L** du centre avec le **U** placé dessous. C'est ce qui rend les diagonales justes.
magic-step-tile = { $stride } Dans ce bloc, on trace un **{ $letter }** avec les nombres de **{ $first }** à **{ $last }**.
magic-step-quarter = On remplit le quart { $corner ->
       *[top-left] en haut à gauche
        [top-right] en haut à droite
        [bottom-left] en bas à gauche
        [bottom-right] en bas à droite
    } avec un carré siamois d'ordre { $half }{ $added ->
        [0] {""}
       *[other] , augmenté de { $added }
    } : il contient les nombres de **{ $first }** à **{ $last }**.
magic-step-mark-exchanges = Les colonnes sont justes, mais les lignes du haut sont trop faibles. On marque dans chacune { $count ->
        [one] une case, choisie
       *[other] { $count } cases, choisies
    } pour corriger aussi les diagonales, et les mêmes cases dans la moitié basse.
magic-step-exchange = On échange les cases marquées des lignes { $upper } et { $lower } : **{ $pairs }**. Ces deux lignes ont maintenant pour somme { $sum }.
magic-step-columns = On répartit les nombres de **{ $first }** à **{ $last }** entre les colonnes { $left } et { $right }. On part de la { $place }, et l'on prend les lignes dans l'ordre { $rows }.
magic-step-key = On écrit la clé **{ $key }** en haut et sur le côté. Une case vaut { $order } × la clé de sa ligne + la clé de sa colonne + 1, chaque clé k devenant { $most } − k une case sur deux.
magic-step-rows = On répartit les nombres de **{ $first }** à **{ $last }** entre les lignes { $upper } et { $lower }. On part de la { $place }, et l'on prend les colonnes dans l'ordre { $columns }.
magic-step-bent = La diagonale pliée qui pointe { $way } donne { $terms } = **{ $sum }**, comme toutes celles qui lui sont parallèles.
magic-step-diagonals = Les vraies diagonales font **{ $falling }** et **{ $rising }**{ $magic ->
        [yes] , et chaque ligne { $sum } : le carré est magique.
       *[no] , et non { $sum } : le carré n'est que semi-magique.
    }
magic-step-core = { $order ->
        [1] On place 1 au centre : c'est un carré magique d'ordre 1.
       *[other] On part de ce carré magique d'ordre { $order }.
    }
magic-step-raise = On ajoute **{ $by }** à chaque nombre. Cela libère les nombres de 1 à { $by } et de { $high } à { $top } pour l'enceinte d'ordre { $order }.
magic-step-facing = On écrit **{ $small }** en { $place }. En face, { $corner ->
        [yes] dans le coin opposé
       *[no] sur le côté opposé
    }, en { $other }, on écrit { $total } − { $small } = **{ $large }**.
magic-step-border-closed = { $step } L'enceinte est fermée : ce carré d'ordre { $order } a pour somme magique { $sum }.
magic-step-factors = Comme { $order } = { $outer } × { $inner }, on découpe le carré en { $outer } × { $outer } blocs. Un carré magique d'ordre { $outer } les numérote, et chacun recevra une copie d'un carré magique d'ordre { $inner }.
magic-step-block = { $before ->
        [0] On recopie le petit carré dans le bloc { $rank }
       *[other] On le recopie dans le bloc { $rank }, en ajoutant { $before } × { $area } = { $added }
    } : il contient les nombres de **{ $first }** à **{ $last }**.
magic-step-mark-largest = On marque ses { $count } plus grands nombres : chaque ligne, chaque colonne et chaque diagonale en contient exactement { $each }.
magic-step-raise-marked = On ajoute **{ $by }** à chaque nombre marqué. Ils restent différents des autres, et la somme magique vaut maintenant { $sum }.
magic-step-permutation = On prend la clé **{ $key }**.
magic-step-run = La formule place **{ $numbers }** { $count ->
        [one] en ligne { $rows }, colonne { $columns }.
       *[other] sur les lignes { $rows } et dans les colonnes { $columns }.
    }
magic-step-complement = { $opposite ->
        [yes] Dans la case symétrique du { $small } par rapport au centre
       *[no] À une demi-diagonale du { $small }
    }, en { $place }, on écrit { $sum } = **{ $large }**.
magic-step-shift = On ajoute **{ $by }** à chaque case. Les sommes restent égales entre elles.
magic-step-renumber = On renumérote les cases avec un écart de { $step } : 1 devient **{ $first }**, 2 devient **{ $second }**, et ainsi de suite. Les sommes restent égales entre elles.

## À vous de jouer

magic-lesson-picture = Un carré d'ordre { $order } ; cases remplies : { $filled }
magic-lesson-semi-magic = Ce carré n'est que **semi-magique** : ses lignes et ses colonnes ont pour somme { $sum }, mais ses diagonales font { $falling } et { $rising }.
magic-turn-prompt = Où va le **{ $number }** ?
magic-turn-placed = Le **{ $number }** va en { $place }.
magic-hint-next = Relisez la règle, et appliquez-la à partir du dernier nombre.
magic-hint-advance = Depuis le dernier nombre, déplacez-vous { $by }{ $wraps ->
        [yes] . Vous sortez du carré : reportez-vous au bord opposé.
       *[no] .
    }
magic-hint-blocked = Le déplacement habituel tombe sur une place déjà occupée. Depuis le dernier nombre, déplacez-vous plutôt { $by }.
magic-hint-tile = { $stride } { $stroke }
magic-hint-letter-l = Le L se trace ainsi : en haut à droite, en bas à gauche, en bas à droite, en haut à gauche.
magic-hint-letter-u = Le U se trace ainsi : en haut à gauche, en bas à gauche, en bas à droite, en haut à droite.
magic-hint-letter-x = Le X se trace ainsi : en haut à gauche, en bas à droite, en bas à gauche, en haut à droite.
magic-hint-new-run = Une nouvelle série commence sur la diagonale suivante du losange, dans sa case la plus basse.
magic-hint-climb = Depuis le { $previous }, montez d'une case en diagonale vers la droite. Si vous sortez du carré, reportez-vous au bord opposé.
magic-hint-slide = Faites-le glisser de { $order } cases en ligne droite, vers le carré.
magic-hint-swap = Il va dans la case symétrique de la sienne par rapport au centre du carré.
magic-hint-exchange = Il reste dans sa colonne, et descend de { $half } lignes.
magic-hint-columns = Il va sur la même ligne que le { $model }, dans l'une des deux colonnes de sa série.
magic-hint-rows = Il va dans la même colonne que le { $model }, sur l'une des deux lignes de sa série.
magic-hint-facing = Il fait face au { $small }, de l'autre côté de l'enceinte : sur la même ligne, la même colonne ou, depuis un coin, la même diagonale.
magic-hint-block = C'est le plus petit nombre du bloc { $rank } : il y occupe la place du 1 dans le premier bloc.
magic-hint-complement = C'est le complément du { $small }. { $opposite ->
        [yes] Il va dans la case symétrique de ce nombre par rapport au centre du carré.
       *[no] Depuis ce nombre, descendez de { $half } cases et allez de { $half } vers la droite, avec report au bord opposé s'il le faut.
    }
