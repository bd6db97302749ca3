# Quiz Chef in French: 27 cards, three of them race cards and three steal cards. Written in French, not translated.
# The questions are model-written, and their levels and topics model-labelled: see docs/reference/bundled-decks.md.
format: 1
game: quiz-chef
title: Quiz Chef
language: fr

cards:
  - id: 1
    green:
      question: "Le bonhomme de neige attend son nez : vite, une belle BEEP! orange."
      answer: carotte
      topic: Fruits et légumes
    yellow:
      question: À la Chandeleur, on fait sauter les BEEP! avec une pièce dans la main.
      answer: crêpes
      reject: [gaufres]
      topic: Desserts et douceurs
    orange:
      question: "Rascasse, safran, croûtons et rouille : Marseille sert sa BEEP!"
      answer: bouillabaisse
      reject: [bourride]
      topic: Plats
    red:
      question: Taillés en dés de deux millimètres, les légumes forment une BEEP!
      answer: brunoise
      reject: [julienne, mirepoix]
      topic: Ustensiles et techniques

  - id: 2
    green:
      question: Chaque matin, le fermier trait ses vaches pour remplir ton bol de BEEP!
      answer: lait
      topic: Boissons
    yellow:
      question: "Celle de Dijon monte au nez : doucement avec la BEEP!"
      answer: moutarde
      topic: Épices et sauces
    orange:
      question: En Bretagne, la galette complète doit sa couleur brune à la farine de BEEP!
      answer: sarrasin
      synonyms: [blé noir]
      reject: [froment]
      note: Ce n’est pas une céréale.
      topic: Pains et céréales
    red:
      question: La noix de muscade porte une dentelle rouge, vendue sous le nom de BEEP!
      answer: macis
      synonyms: [fleur de muscade]
      topic: Épices et sauces

  - id: 3
    special: race
    green:
      question: Tu pleures sans être triste ? C’est que tu épluches des BEEP!
      answer: oignons
      synonyms: [échalotes]
      topic: Fruits et légumes
    yellow:
      question: Qui trouve la BEEP! dans sa part de galette porte la couronne.
      answer: fève
      synonyms: [santon, figurine]
      topic: Desserts et douceurs
    orange:
      question: Quelques gouttes de BEEP! tirée de l’estomac du veau, et le lait caille.
      answer: présure
      topic: Laitages et œufs
    red:
      question: En Alsace, trois viandes marinées cuisent des heures en terrine dans le BEEP!
      answer: baeckeoffe
      synonyms: [bäckeoffe]
      topic: Plats

  - id: 4
    green:
      question: "Le maïs éclate dans la casserole : il y aura du BEEP! pendant le film."
      answer: pop-corn
      synonyms: [maïs soufflé]
      topic: Desserts et douceurs
    yellow:
      question: En Normandie, le jus des pommes fermente, pétille et devient du BEEP!
      answer: cidre
      reject: [calvados]
      topic: Boissons
    orange:
      question: "En Aubrac, purée et tome fraîche filent en long ruban : on appelle cela BEEP!"
      answer: aligot
      reject: [truffade]
      topic: Plats
    red:
      question: Pour BEEP! une tomate, on l’ébouillante dix secondes et sa peau s’en va toute seule.
      answer: monder
      synonyms: [émonder, peler]
      reject: [blanchir]
      topic: Ustensiles et techniques

  - id: 5
    green:
      question: La méchante reine tend à Blanche-Neige une BEEP! empoisonnée.
      answer: pomme
      topic: Histoires et dictons
    yellow:
      question: À Castelnaudary, haricots blancs et confit mijotent dans le BEEP!
      answer: cassoulet
      topic: Plats
    orange:
      question: Si la confiture prend, c’est grâce à la BEEP! des pépins.
      answer: pectine
      reject: [gélatine]
      topic: Desserts et douceurs
    red:
      question: Le thymus du veau se déguste sous le nom de BEEP!
      answer: ris
      synonyms: [ris de veau]
      topic: Viandes et poissons

  - id: 6
    green:
      question: "La poule a pondu : prépare tes mouillettes, il y aura des BEEP! à la coque."
      answer: œufs
      topic: Laitages et œufs
    yellow:
      question: Proust retrouve son enfance en trempant une BEEP! dans son thé.
      answer: madeleine
      topic: Desserts et douceurs
    orange:
      question: "Une herbe au goût anisé signe la sauce béarnaise. Son nom : BEEP!"
      answer: estragon
      reject: [cerfeuil]
      topic: Épices et sauces
    red:
      question: "Le chocolat devient soyeux après des heures de brassage : c’est le BEEP!"
      answer: conchage
      reject: [tempérage]
      topic: Ustensiles et techniques

  - id: 7
    special: steal
    green:
      question: Longue et croustillante, la BEEP! rentre de la boulangerie sous le bras.
      answer: baguette
      synonyms: [flûte, ficelle]
      topic: Pains et céréales
    yellow:
      question: Au pied des chênes du Périgord, le chien flaire la BEEP! noire.
      answer: truffe
      topic: Fruits et légumes
    orange:
      question: À Nîmes, la morue montée à l’huile d’olive devient de la BEEP!
      answer: brandade
      topic: Viandes et poissons
    red:
      question: Au Moyen Âge, on relevait les sauces avec le BEEP! pressé de raisins encore verts.
      answer: verjus
      topic: Boissons

  - id: 8
    green:
      question: "Qui boit la tasse à la mer le sait bien : l’eau y est pleine de BEEP!"
      answer: sel
      topic: Épices et sauces
    yellow:
      question: Dans le vrai clafoutis du Limousin, les BEEP! gardent leur noyau.
      answer: cerises
      synonyms: [griottes]
      topic: Desserts et douceurs
    orange:
      question: Posé sur une casserole d’eau chaude, le chocolat fond doucement au BEEP!
      answer: bain-marie
      topic: Ustensiles et techniques
    red:
      question: À Nice, on mange brûlante et bien poivrée la BEEP! de farine de pois chiches.
      answer: socca
      reject: [panisse]
      topic: Plats

  - id: 9
    green:
      question: Jaune, courbée et facile à éplucher, la BEEP! régale les singes.
      answer: banane
      topic: Fruits et légumes
    yellow:
      question: En Provence, on pile de l’ail et des feuilles de BEEP! pour la soupe au pistou.
      answer: basilic
      topic: Épices et sauces
    orange:
      question: Une fine raie noire traverse le BEEP! des fromagers du Jura.
      answer: morbier
      reject: [comté]
      topic: Laitages et œufs
    red:
      question: Pour une sauce bien lisse, le chef la passe au BEEP! en forme de cône.
      answer: chinois
      synonyms: [étamine]
      topic: Ustensiles et techniques

  - id: 10
    green:
      question: "Frites, chips ou purée : il faut d’abord éplucher des BEEP!"
      answer: pommes de terre
      synonyms: [patates]
      topic: Fruits et légumes
    yellow:
      question: À Strasbourg, saucisses et lard trônent sur une montagne de BEEP!
      answer: choucroute
      topic: Plats
    orange:
      question: Rond comme une roue et garni de crème pralinée, voici le BEEP!
      answer: paris-brest
      note: Il doit son nom à une course cycliste.
      topic: Desserts et douceurs
    red:
      question: Dans le Nord, poulet, lapin, veau et porc pris en gelée font le BEEP!
      answer: potjevleesch
      synonyms: [potch]
      reject: [waterzooï]
      note: En flamand, c’est un « petit pot de viande ».
      topic: Viandes et poissons

  - id: 11
    green:
      question: Maître Corbeau, sur un arbre perché, tenait en son bec un BEEP!
      answer: fromage
      topic: Histoires et dictons
    yellow:
      question: Le boulanger émiette un cube de BEEP! et la pâte se met à gonfler.
      answer: levure
      synonyms: [levain]
      topic: Pains et céréales
    orange:
      question: À Lyon, on nappe de sauce Nantua les BEEP! de brochet.
      answer: quenelles
      topic: Viandes et poissons
    red:
      question: Ficeler une volaille avec une aiguille, le chef appelle cela BEEP!
      answer: brider
      synonyms: [trousser, bridage]
      reject: [barder]
      topic: Ustensiles et techniques

  - id: 12
    special: race
    green:
      question: Popeye retrouve ses muscles dès qu’il avale ses BEEP!
      answer: épinards
      topic: Histoires et dictons
    yellow:
      question: La tarte aux pommes cuite à l’envers porte le nom des sœurs BEEP!
      answer: Tatin
      topic: Desserts et douceurs
    orange:
      question: "Un trait de crème de cassis, du vin blanc : à Dijon, on trinque avec un BEEP!"
      answer: kir
      synonyms: [blanc-cassis, blanc-cass]
      note: Il porte le nom d’un chanoine, maire de la ville.
      topic: Boissons
    red:
      question: Champignons et échalotes, hachés fin et revenus au beurre, donnent une BEEP!
      answer: duxelles
      topic: Plats

  - id: 13
    green:
      question: Au banquet du village, Obélix dévore trois BEEP! rôtis.
      answer: sangliers
      topic: Viandes et poissons
    yellow:
      question: Au fond des caves de l’Aveyron, le lait de brebis bleuit et devient du BEEP!
      answer: roquefort
      topic: Laitages et œufs
    orange:
      question: "Croûte brune, cœur tendre : Bordeaux cuit ses BEEP! dans de petits moules en cuivre."
      answer: canelés
      synonyms: [cannelés]
      topic: Desserts et douceurs
    red:
      question: Autour de la noix de Saint-Jacques, les franges appelées BEEP! font un bon fumet.
      answer: barbes
      synonyms: [bardes]
      topic: Viandes et poissons

  - id: 14
    green:
      question: Fouette la crème bien trop longtemps et tu auras du BEEP! à tartiner.
      answer: beurre
      reject: [chantilly]
      topic: Laitages et œufs
    yellow:
      question: Pour le guacamole, on écrase à la fourchette des BEEP! bien mûrs.
      answer: avocats
      topic: Fruits et légumes
    orange:
      question: "Olives noires, anchois et câpres passent au mortier : à l’apéritif, il y a de la BEEP!"
      answer: tapenade
      reject: [anchoïade]
      topic: Épices et sauces
    red:
      question: Juste avant d’enfourner, le boulanger signe son pain d’une entaille, la BEEP!
      answer: grigne
      synonyms: [scarification]
      topic: Pains et céréales

  - id: 15
    green:
      question: Jaune et acide, le BEEP! fait faire la grimace à qui le croque.
      answer: citron
      topic: Fruits et légumes
    yellow:
      question: "Torréfié, moulu, bien serré : un petit BEEP! au comptoir, et la journée commence."
      answer: café
      synonyms: [expresso, noir]
      topic: Boissons
    orange:
      question: Si la pâte de blé s’étire sans casser, c’est grâce à ses protéines, qui forment le BEEP!
      answer: gluten
      topic: Pains et céréales
    red:
      question: En Auvergne, pruneaux, blettes et lard cuisent dans un gâteau salé, le BEEP!
      answer: pounti
      synonyms: [picoussel]
      reject: [farçou]
      topic: Plats

  - id: 16
    special: steal
    green:
      question: Meunier, tu dors ! Ton moulin change pourtant le blé en BEEP!
      answer: farine
      topic: Pains et céréales
    yellow:
      question: "Miel, amandes et blancs en neige : Montélimar est la capitale du BEEP!"
      answer: nougat
      topic: Desserts et douceurs
    orange:
      question: Le dimanche, le veau mijote sans dorer et finit en BEEP! bien crémeuse.
      answer: blanquette
      reject: [fricassée]
      topic: Viandes et poissons
    red:
      question: En Franche-Comté, on tartine un fromage fondu tout coulant, la BEEP!
      answer: cancoillotte
      topic: Laitages et œufs

  - id: 17
    green:
      question: Doré, feuilleté et courbé comme la lune, le BEEP! laisse des miettes partout.
      answer: croissant
      topic: Pains et céréales
    yellow:
      question: Le sucre fond, blondit, puis devient du BEEP! au fond du moule.
      answer: caramel
      topic: Ustensiles et techniques
    orange:
      question: "Un verre de vin dans la poêle chaude pour décoller les sucs : cela s’appelle BEEP!"
      answer: déglacer
      synonyms: [déglaçage]
      topic: Ustensiles et techniques
    red:
      question: "Ce petit tubercule annelé porte le nom d’une ville de l’Essonne : le BEEP!"
      answer: crosne
      synonyms: [crosne du Japon]
      reject: [topinambour]
      topic: Fruits et légumes

  - id: 18
    green:
      question: Sous vingt matelas, un seul petit BEEP! empêche la princesse de dormir.
      answer: pois
      topic: Histoires et dictons
    yellow:
      question: "Lardons, œufs et crème sur une pâte brisée : la BEEP! lorraine sort du four."
      answer: quiche
      topic: Plats
    orange:
      question: Dur, jaune et duveteux, le BEEP! se mange en pâte ou en gelée.
      answer: coing
      topic: Fruits et légumes
    red:
      question: À Aix, melon confit et amandes font une douceur en navette, le BEEP!
      answer: calisson
      topic: Desserts et douceurs

  - id: 19
    green:
      question: Ronde et couverte de mozzarella, la BEEP! nous arrive de Naples.
      answer: pizza
      topic: Plats
    yellow:
      question: En Bourgogne, les BEEP! arrivent par douze, dans leur coquille, au beurre persillé.
      answer: escargots
      topic: Viandes et poissons
    orange:
      question: Gare aux doigts ! La BEEP! tranche les légumes très fin et ne joue aucune musique.
      answer: mandoline
      topic: Ustensiles et techniques
    red:
      question: Dans les bouchons lyonnais, le gras-double pané se commande sous le nom de BEEP!
      answer: tablier de sapeur
      topic: Plats

  - id: 20
    green:
      question: Il faut beaucoup de BEEP! bien rouges pour remplir un flacon de ketchup.
      answer: tomates
      topic: Fruits et légumes
    yellow:
      question: Les petits points noirs de la crème anglaise sortent d’une gousse de BEEP!
      answer: vanille
      note: C’est le fruit d’une orchidée.
      topic: Épices et sauces
    orange:
      question: "Du beurre, du sucre et encore du beurre : Douarnenez a inventé le BEEP!"
      answer: kouign-amann
      reject: [far]
      topic: Desserts et douceurs
    red:
      question: Pour laisser sortir la vapeur d’une tourte, on y perce une BEEP!
      answer: cheminée
      topic: Ustensiles et techniques

  - id: 21
    special: race
    green:
      question: "Deux boules de BEEP! dans un cornet : lèche vite, ça coule !"
      answer: glace
      synonyms: [crème glacée, sorbet]
      topic: Desserts et douceurs
    yellow:
      question: "Un jaune d’œuf, de l’huile en filet et un bon poignet : la BEEP! monte."
      answer: mayonnaise
      synonyms: [mayo]
      topic: Épices et sauces
    orange:
      question: Le Lot-et-Garonne fait sécher ses fruits violets pour vendre les BEEP! d’Agen.
      answer: pruneaux
      topic: Fruits et légumes
    red:
      question: En Provence, on partage un pain plat et ajouré comme une feuille, la BEEP!
      answer: fougasse
      topic: Pains et céréales

  - id: 22
    green:
      question: "Avec une fourchette, la soupe s’échappe : prends plutôt une BEEP!"
      answer: cuillère
      synonyms: [cuiller, cuillère à soupe]
      topic: Ustensiles et techniques
    yellow:
      question: "Quand tout est perdu, on soupire : c’est la fin des BEEP!"
      answer: haricots
      topic: Histoires et dictons
    orange:
      question: Au Maroc, l’agneau mijote sous le chapeau pointu du BEEP!
      answer: tajine
      synonyms: [tagine]
      topic: Plats
    red:
      question: À Guémené comme à Vire, on fume des boyaux de porc pour en faire une célèbre BEEP!
      answer: andouille
      reject: [andouillette]
      topic: Viandes et poissons

  - id: 23
    green:
      question: Le Petit Chaperon rouge porte une BEEP! et un petit pot de beurre.
      answer: galette
      topic: Histoires et dictons
    yellow:
      question: Sous le poisson du sushi se cache une boulette de BEEP! vinaigré.
      answer: riz
      topic: Pains et céréales
    orange:
      question: La bière doit son amertume aux cônes de BEEP!
      answer: houblon
      reject: [orge]
      topic: Boissons
    red:
      question: Mettre en conserve par la chaleur se dit BEEP! en hommage à l’inventeur.
      answer: appertiser
      synonyms: [appertisation]
      reject: [pasteuriser]
      topic: Ustensiles et techniques

  - id: 24
    green:
      question: "Rouge, sucrée, avec ses petits grains dehors : la BEEP! annonce les beaux jours."
      answer: fraise
      reject: [framboise]
      topic: Fruits et légumes
    yellow:
      question: À Valence, le riz jaune cuit dans une poêle géante et devient la BEEP!
      answer: paella
      topic: Plats
    orange:
      question: "Verse de la crème bouillante sur du chocolat, remue : voilà une BEEP!"
      answer: ganache
      topic: Desserts et douceurs
    red:
      question: Le fiadone corse se prépare avec du BEEP! frais, un fromage de petit-lait.
      answer: brocciu
      reject: [brousse]
      topic: Laitages et œufs

  - id: 25
    special: steal
    green:
      question: Noir, blanc ou au lait, le BEEP! se croque carré par carré.
      answer: chocolat
      topic: Desserts et douceurs
    yellow:
      question: Minuscules, noirs et hors de prix, les œufs de l’esturgeon donnent le BEEP!
      answer: caviar
      topic: Viandes et poissons
    orange:
      question: "Au Pays basque, un village fait sécher ses piments sur les façades. Son nom : BEEP!"
      answer: Espelette
      topic: Épices et sauces
    red:
      question: À Chantilly, en 1671, le maître d’hôtel BEEP! désespéra de voir arriver la marée.
      answer: Vatel
      synonyms: [François Vatel]
      reject: [Carême]
      topic: Histoires et dictons

  - id: 26
    green:
      question: De fleur en fleur, les abeilles préparent le BEEP! de nos tartines.
      answer: miel
      reject: [nectar]
      note: Elles dansent pour s’indiquer où sont les fleurs.
      topic: Desserts et douceurs
    yellow:
      question: Aubergines, courgettes et poivrons mijotent à Nice dans la BEEP!
      answer: ratatouille
      topic: Plats
    orange:
      question: "Trois filaments rouges par crocus, cueillis à la main : voilà pourquoi le BEEP! coûte si cher."
      answer: safran
      topic: Épices et sauces
    red:
      question: Le jaune reste au centre de l’œuf grâce à deux cordons torsadés, les BEEP!
      answer: chalazes
      topic: Laitages et œufs

  - id: 27
    green:
      question: À minuit, le carrosse de Cendrillon redevient une grosse BEEP!
      answer: citrouille
      synonyms: [potiron, courge]
      topic: Histoires et dictons
    yellow:
      question: Pas de vraie tartiflette sans un BEEP! entier qui fond sur les pommes de terre.
      answer: reblochon
      reject: [raclette]
      topic: Laitages et œufs
    orange:
      question: Toute béchamel commence par un BEEP! de beurre et de farine.
      answer: roux
      topic: Ustensiles et techniques
    red:
      question: Juste au-dessus du croupion du poulet se cache un morceau exquis, le BEEP!
      answer: sot-l’y-laisse
      topic: Viandes et poissons
