# Quiz Chef in German: 27 cards, three of them race cards and three steal cards. Written in German, not translated.
# The questions are model-written, and their levels and topics model-labelled: see docs/reference/bundled-decks.md.
format: 1
game: quiz-chef
title: Quiz Chef
language: de

cards:
  - id: 1
    green:
      question: Gar nicht traurig und trotzdem Tränen in den Augen? Da schneidet wohl jemand BEEP!
      answer: Zwiebeln
      topic: Obst und Gemüse
    yellow:
      question: Ein echtes Wiener Schnitzel klopft man nur aus BEEP!
      answer: Kalbfleisch
      synonyms: [Kalb]
      reject: [Schweinefleisch]
      topic: Fleisch und Fisch
    orange:
      question: "Kurz ins kochende Wasser, dann ab ins Eisbad: Das nennt der Koch BEEP!"
      answer: blanchieren
      reject: [pochieren]
      topic: Küchenhandwerk
    red:
      question: Den hübsch gezackten Rand bekommen Kärntner Kasnudeln durchs BEEP!
      answer: Krendeln
      topic: Gerichte

  - id: 2
    green:
      question: Erst knallt der Mais im Topf, dann knuspern wir im Kino BEEP!
      answer: Popcorn
      synonyms: [Puffmais]
      topic: Süßes und Kuchen
    yellow:
      question: Wasser, Malz und Hefe sind schon da. Fürs herbe Bier fehlt nur noch BEEP!
      answer: Hopfen
      topic: Getränke
    orange:
      question: Pökelfleisch, Kartoffeln und Rote Bete stampft man an der Küste zu BEEP!
      answer: Labskaus
      note: Obendrauf kommt gern ein Spiegelei.
      topic: Gerichte
    red:
      question: "Kalte Butter in die Soße schlagen, bis sie glänzt: Köche nennen das BEEP!"
      answer: montieren
      synonyms: [aufmontieren]
      reject: [legieren]
      topic: Küchenhandwerk

  - id: 3
    special: race
    green:
      question: Die böse Königin reicht Schneewittchen einen vergifteten BEEP!
      answer: Apfel
      topic: Geschichten und Sprüche
    yellow:
      question: "Alle tunken Brot in einen Topf voll Käse: Die Schweiz lädt zum BEEP!"
      answer: Fondue
      synonyms: [Käsefondue]
      reject: [Raclette]
      topic: Gerichte
    orange:
      question: Konfitüre wird fest, weil in Schalen und Kernen BEEP! steckt.
      answer: Pektin
      reject: [Gelatine]
      topic: Süßes und Kuchen
    red:
      question: Die Thymusdrüse vom jungen Rind steht als BEEP! auf der Karte.
      answer: Bries
      synonyms: [Kalbsbries, Milke, Kalbsmilch]
      topic: Fleisch und Fisch

  - id: 4
    green:
      question: Die Henne legt sie, der Osterhase versteckt sie, und wir suchen bunte BEEP!
      answer: Eier
      synonyms: [Ostereier]
      topic: Milch und Eier
    yellow:
      question: Ihre glänzend braune Haut verdankt die Brezel einem kurzen Bad in BEEP!
      answer: Lauge
      synonyms: [Natronlauge, Natron]
      topic: Brot und Getreide
    orange:
      question: "Blaue Sternblüten, raue Blätter: Das Gurkenkraut heißt auch BEEP!"
      answer: Borretsch
      note: Er gehört in die Frankfurter Grüne Soße.
      topic: Gewürze und Soßen
    red:
      question: Zart schmelzend wird Schokolade erst durch stundenlanges Rühren, das BEEP!
      answer: Conchieren
      reject: [Temperieren]
      topic: Küchenhandwerk

  - id: 5
    green:
      question: "Ob Pommes, Chips oder Püree: Am Anfang muss jemand BEEP! schälen."
      answer: Kartoffeln
      synonyms: [Erdäpfeln]
      topic: Obst und Gemüse
    yellow:
      question: Im Advent liegt Dresdens berühmter BEEP! unter einer dicken Decke aus Puderzucker.
      answer: Stollen
      synonyms: [Christstollen, Striezel]
      topic: Süßes und Kuchen
    orange:
      question: Jung, fett und mild in Salzlake gereift, kommt der Hering als BEEP! ins Brötchen.
      answer: Matjes
      synonyms: [Matjeshering]
      reject: [Rollmops]
      topic: Fleisch und Fisch
    red:
      question: "Milder als Essig: Aus unreifen Trauben presst der Winzer BEEP!"
      answer: Verjus
      synonyms: [Agrest]
      topic: Getränke

  - id: 6
    green:
      question: "Wer im Meer Wasser schluckt, merkt es sofort: Da ist jede Menge BEEP! drin."
      answer: Salz
      topic: Gewürze und Soßen
    yellow:
      question: Auf der Schwarzwälder Torte sitzen Sahnetupfen, und darauf leuchten rote BEEP!
      answer: Kirschen
      synonyms: [Sauerkirschen, Schattenmorellen]
      topic: Süßes und Kuchen
    orange:
      question: Schwaben verstecken Brät und Spinat in Nudelteig und servieren BEEP! in der Brühe.
      answer: Maultaschen
      synonyms: [Herrgottsbscheißerle]
      reject: [Ravioli]
      topic: Gerichte
    red:
      question: In Graubünden wickelt man Teig und Wurst in Mangoldblätter. Die Päckchen heißen BEEP!
      answer: Capuns
      reject: [Maluns]
      topic: Gerichte

  - id: 7
    special: steal
    green:
      question: "Krumm, gelb und ruck, zuck geschält: Nicht nur Affen lieben BEEP!"
      answer: Bananen
      topic: Obst und Gemüse
    yellow:
      question: In Genua wandert büschelweise BEEP! in den Mörser, wenn es Pesto gibt.
      answer: Basilikum
      topic: Gewürze und Soßen
    orange:
      question: "Camembert, Butter und Paprika, kräftig zerdrückt: Im Biergarten heißt das BEEP!"
      answer: Obatzda
      synonyms: [Obazda, Obatzter, Gerupfter]
      topic: Milch und Eier
    red:
      question: Erntet man Dinkel halb reif und trocknet ihn über dem Feuer, wird daraus BEEP!
      answer: Grünkern
      topic: Brot und Getreide

  - id: 8
    green:
      question: In der Sonne schrumpeln Weintrauben zu süßen BEEP!
      answer: Rosinen
      synonyms: [Sultaninen, Korinthen, Weinbeeren]
      topic: Obst und Gemüse
    yellow:
      question: "In Scheiben, mit roter Soße und gelbem Pulver: Berlins liebster Imbiss heißt BEEP!"
      answer: Currywurst
      reject: [Bratwurst]
      topic: Gerichte
    orange:
      question: Unter der Glasur der Sachertorte versteckt sich Konfitüre aus BEEP!
      answer: Aprikosen
      synonyms: [Marillen]
      topic: Süßes und Kuchen
    red:
      question: Wenn die Chili auf der Zunge brennt, ist ein Stoff namens BEEP! schuld.
      answer: Capsaicin
      reject: [Piperin]
      note: Vögel spüren die Schärfe kaum.
      topic: Gewürze und Soßen

  - id: 9
    green:
      question: Viele Köche verderben den BEEP!
      answer: Brei
      topic: Geschichten und Sprüche
    yellow:
      question: Damit der Zopf schön aufgeht, bröckelt der Bäcker einen Würfel BEEP! in den Teig.
      answer: Hefe
      synonyms: [Germ]
      reject: [Backpulver]
      topic: Brot und Getreide
    orange:
      question: In Bremen gehört zum Grünkohl eine geräucherte Grützwurst namens BEEP!
      answer: Pinkel
      synonyms: [Pinkelwurst]
      reject: [Bregenwurst]
      topic: Fleisch und Fisch
    red:
      question: Weg mit Sehnen und Silberhaut! Fleisch so zurechtzuschneiden heißt BEEP!
      answer: parieren
      reject: [panieren]
      topic: Küchenhandwerk

  - id: 10
    green:
      question: Zu Halloween grinsen ausgehöhlte BEEP! vor der Haustür.
      answer: Kürbisse
      topic: Obst und Gemüse
    yellow:
      question: "In der Pfanne zerrissen und dick gezuckert: Auf der Almhütte gibt es BEEP!"
      answer: Kaiserschmarrn
      synonyms: [Schmarrn, Kaiserschmarren]
      topic: Gerichte
    orange:
      question: Ein Sträußchen BEEP! gibt der Maibowle ihren Duft.
      answer: Waldmeister
      note: Er duftet erst richtig, wenn er welkt.
      topic: Getränke
    red:
      question: Frankfurt drückt drei halbe Mandeln an jede Marzipankugel und backt daraus BEEP!
      answer: Bethmännchen
      topic: Süßes und Kuchen

  - id: 11
    green:
      question: Eine Dose BEEP! genügt, und schon wachsen Popeye die Muskeln.
      answer: Spinat
      topic: Geschichten und Sprüche
    yellow:
      question: Wer in Wien Palatschinken bestellt, bekommt dünne BEEP!
      answer: Pfannkuchen
      synonyms: [Eierkuchen, Crêpes]
      topic: Gerichte
    orange:
      question: "Eigelb und viel Butter, warm aufgeschlagen: Über den Spargel fließt BEEP!"
      answer: Hollandaise
      synonyms: [Sauce hollandaise, holländische Soße]
      reject: [Béarnaise]
      topic: Gewürze und Soßen
    red:
      question: Zu Silvester wird der Karpfen „blau“, wenn man ihn mit heißem BEEP! übergießt.
      answer: Essig
      synonyms: [Essigwasser, Essigsud]
      topic: Fleisch und Fisch

  - id: 12
    special: race
    green:
      question: Hoppla, die Sahne viel zu lange geschlagen! Jetzt hast du BEEP! fürs Brot.
      answer: Butter
      topic: Milch und Eier
    yellow:
      question: Für Guacamole zerdrückt man reife BEEP! mit der Gabel.
      answer: Avocados
      topic: Obst und Gemüse
    orange:
      question: "Oben knusprige Mandeln, innen Vanillecreme: Dieser Blechkuchen heißt BEEP!"
      answer: Bienenstich
      reject: [Butterkuchen]
      topic: Süßes und Kuchen
    red:
      question: Profis streichen ihre Soße durch ein spitzes Sieb und nennen es auf Französisch BEEP!
      answer: Chinois
      topic: Küchenhandwerk

  - id: 13
    green:
      question: Obelix wird erst satt, wenn er sein drittes gebratenes BEEP! verputzt hat.
      answer: Wildschwein
      topic: Fleisch und Fisch
    yellow:
      question: "Geröstet, gemahlen, aufgebrüht: Ohne BEEP! wird mancher morgens nicht wach."
      answer: Kaffee
      synonyms: [Espresso]
      topic: Getränke
    orange:
      question: Weizenteig lässt sich so schön ziehen, weil das Klebereiweiß BEEP! ihn zusammenhält.
      answer: Gluten
      topic: Brot und Getreide
    red:
      question: Hessens Sauermilchkäse badet in Essig, Öl und Zwiebeln. Dann heißt er Handkäs mit BEEP!
      answer: Musik
      topic: Geschichten und Sprüche

  - id: 14
    green:
      question: Wer in gelbe, saure BEEP! beißt, verzieht das Gesicht.
      answer: Zitronen
      reject: [Limetten]
      topic: Obst und Gemüse
    yellow:
      question: Kichererbsen, Sesammus und Knoblauch püriert man zu cremigem BEEP!
      answer: Hummus
      reject: [Falafel]
      topic: Gerichte
    orange:
      question: Tagelang liegt Rheinischer BEEP! in der Beize, bevor er in den Schmortopf darf.
      answer: Sauerbraten
      topic: Fleisch und Fisch
    red:
      question: Eine Kurbel schabt den Käse aus dem Schweizer Jura zu Rosetten. Er heißt BEEP!
      answer: Tête de Moine
      synonyms: [Mönchskopf, Mönchskopfkäse]
      topic: Milch und Eier

  - id: 15
    green:
      question: Es klappert die Mühle am rauschenden Bach und mahlt das Korn zu BEEP!
      answer: Mehl
      topic: Brot und Getreide
    yellow:
      question: Schmilzt Zucker in der Pfanne und wird goldbraun, duftet es nach BEEP!
      answer: Karamell
      topic: Küchenhandwerk
    orange:
      question: In Österreich weint man beim Reiben von Kren, in Hamburg beim Reiben von BEEP!
      answer: Meerrettich
      topic: Gewürze und Soßen
    red:
      question: "Eine Suppe mit Eigelb und Sahne samtig binden: Köche nennen das BEEP!"
      answer: legieren
      reject: [montieren]
      topic: Küchenhandwerk

  - id: 16
    special: steal
    green:
      question: Zwanzig Matratzen, und doch spürt die Prinzessin die winzige BEEP!
      answer: Erbse
      topic: Geschichten und Sprüche
    yellow:
      question: Geraspelte Kartoffeln brät die Schweiz zu goldbrauner BEEP!
      answer: Rösti
      reject: [Reibekuchen]
      topic: Gerichte
    orange:
      question: "Hart, gelb und pelzig: Erst als Gelee zeigt die BEEP! ihren Zauber."
      answer: Quitte
      topic: Obst und Gemüse
    red:
      question: Frankfurt schenkt Apfelwein aus einem graublauen Krug aus, dem BEEP!
      answer: Bembel
      topic: Getränke

  - id: 17
    green:
      question: "Rund, flach und heiß aus dem Steinofen: In Neapel gibt es BEEP! an jeder Ecke."
      answer: Pizza
      topic: Gerichte
    yellow:
      question: Münchner zuzeln BEEP! mit süßem Senf, am liebsten vor dem Mittagsläuten.
      answer: Weißwurst
      synonyms: [Weißwürste]
      reject: [Leberkäse]
      topic: Fleisch und Fisch
    orange:
      question: "Ein Ei ohne Schale in heißem Wasser gar ziehen lassen: Das nennt man BEEP!"
      answer: pochieren
      reject: [blanchieren]
      topic: Küchenhandwerk
    red:
      question: Oben blüht eine Art Sonnenblume, unten wächst die essbare Knolle namens BEEP!
      answer: Topinambur
      synonyms: [Erdbirne, Erdartischocke]
      topic: Obst und Gemüse

  - id: 18
    green:
      question: Für eine Flasche Ketchup braucht man einen ganzen Berg roter BEEP!
      answer: Tomaten
      synonyms: [Paradeisern]
      topic: Obst und Gemüse
    yellow:
      question: Auf den Milchreis gehören Zucker und BEEP! aus gemahlener Baumrinde.
      answer: Zimt
      topic: Gewürze und Soßen
    orange:
      question: Schicht für Schicht wächst Salzwedels BEEP! auf einer Walze vor dem Feuer.
      answer: Baumkuchen
      topic: Süßes und Kuchen
    red:
      question: Die Bauchlappen des Dornhais rollen sich im Rauch ein und heißen dann BEEP!
      answer: Schillerlocken
      note: Der Hai ist heute durch Überfischung bedroht.
      topic: Fleisch und Fisch

  - id: 19
    green:
      question: Zwei Kugeln BEEP! in der Waffel, bitte! Und schnell schlecken, sonst tropft es.
      answer: Eis
      synonyms: [Speiseeis, Eiscreme, Glace]
      topic: Süßes und Kuchen
    yellow:
      question: "Rot, grün, weiß: Zu Tomate und Basilikum kommt für Caprese ein Käse namens BEEP!"
      answer: Mozzarella
      synonyms: [Büffelmozzarella]
      reject: [Burrata]
      topic: Milch und Eier
    orange:
      question: In der hellen Soße der Königsberger Klopse schwimmen kleine grüne BEEP!
      answer: Kapern
      note: Es sind eingelegte Blütenknospen.
      topic: Gerichte
    red:
      question: Buchteln mit Vanillesoße füllt man in Wien mit dunklem Zwetschkenmus, dem BEEP!
      answer: Powidl
      topic: Süßes und Kuchen

  - id: 20
    green:
      question: Mit der Gabel kommst du bei Suppe nicht weit. Dafür gibt es BEEP!
      answer: Löffel
      synonyms: [Suppenlöffel, Esslöffel]
      topic: Küchenhandwerk
    yellow:
      question: Wer ungefragt überall mitredet, muss immer seinen BEEP! dazugeben.
      answer: Senf
      topic: Geschichten und Sprüche
    orange:
      question: "Rot, sauer und an Rispen: Österreichs Ribiseln heißen in Berlin BEEP!"
      answer: Johannisbeeren
      topic: Obst und Gemüse
    red:
      question: "Unten Teig, dann Quark, oben eine luftige gelbe Decke: Sachsen liebt seine BEEP!"
      answer: Eierschecke
      topic: Gerichte

  - id: 21
    special: race
    green:
      question: Häng ein paar Knollen BEEP! ans Fenster, und jeder Vampir nimmt Reißaus.
      answer: Knoblauch
      topic: Geschichten und Sprüche
    yellow:
      question: Für Sushi rollt man Fisch und klebrigen BEEP! in ein Algenblatt.
      answer: Reis
      topic: Brot und Getreide
    orange:
      question: Es knistert, wenn Ostfriesen ihren Tee auf den Kandis gießen. Sie nennen ihn BEEP!
      answer: Kluntje
      synonyms: [Kluntjes]
      topic: Getränke
    red:
      question: Geflügel mit Nadel und Garn in Form bringen heißt BEEP!
      answer: bridieren
      synonyms: [dressieren]
      reject: [bardieren]
      topic: Küchenhandwerk

  - id: 22
    green:
      question: "Rot, süß und außen voller Körnchen: Im Juni pflücken wir BEEP! auf dem Feld."
      answer: Erdbeeren
      reject: [Himbeeren]
      topic: Obst und Gemüse
    yellow:
      question: Rindfleisch, Zwiebeln und viel Paprika schmoren zu ungarischem BEEP!
      answer: Gulasch
      synonyms: [Gulaschsuppe, Pörkölt]
      topic: Gerichte
    orange:
      question: Indien brät und backt mit geklärter Butter und nennt sie BEEP!
      answer: Ghee
      topic: Milch und Eier
    red:
      question: "Heiße Sahne über Kuvertüre, glatt gerührt: Pralinen füllt man mit BEEP!"
      answer: Ganache
      synonyms: [Canache, Pariser Creme, Trüffelmasse]
      topic: Süßes und Kuchen

  - id: 23
    green:
      question: Aus bitteren Kakaobohnen werden süße Tafeln BEEP!
      answer: Schokolade
      topic: Süßes und Kuchen
    yellow:
      question: "Winzig, schwarz und sündhaft teuer: Die Eier des Störs kommen als BEEP! auf den Tisch."
      answer: Kaviar
      reject: [Rogen]
      topic: Fleisch und Fisch
    orange:
      question: Riecht der Wald im April nach Knoblauch, dann wächst dort BEEP!
      answer: Bärlauch
      topic: Gewürze und Soßen
    red:
      question: Südtirols Bäcker rütteln Roggenteig flach. Der knusprige Fladen heißt BEEP!
      answer: Schüttelbrot
      reject: [Knäckebrot]
      topic: Brot und Getreide

  - id: 24
    green:
      question: Von Blüte zu Blüte summen die Bienen, und wir streichen ihren goldenen BEEP! aufs Brötchen.
      answer: Honig
      synonyms: [Bienenhonig]
      reject: [Nektar]
      note: Mit einem Tanz zeigen sie einander den Weg zu den Blüten.
      topic: Süßes und Kuchen
    yellow:
      question: Zu Linsen schabt man in Schwaben flink BEEP! vom Brett ins kochende Wasser.
      answer: Spätzle
      synonyms: [Spatzen]
      reject: [Knöpfle]
      topic: Gerichte
    orange:
      question: "Drei rote Fäden pro Krokusblüte, alle von Hand gezupft: Kein Wunder, dass BEEP! so teuer ist."
      answer: Safran
      synonyms: [Safranfäden]
      reject: [Kurkuma]
      topic: Gewürze und Soßen
    red:
      question: Zwei weiße, verdrehte Stränge halten den Dotter in der Mitte. Sie heißen BEEP!
      answer: Hagelschnüre
      synonyms: [Chalazen]
      topic: Milch und Eier

  - id: 25
    special: steal
    green:
      question: "Knusper, knusper, knäuschen: Hänsel und Gretel naschen von einem Haus aus BEEP!"
      answer: Lebkuchen
      synonyms: [Pfefferkuchen, Brot, Kuchen]
      topic: Geschichten und Sprüche
    yellow:
      question: Gehobelt, gesalzen und im Fass vergoren wird Weißkohl zu BEEP!
      answer: Sauerkraut
      synonyms: [Sauerkohl]
      topic: Obst und Gemüse
    orange:
      question: Damit die Milch dick wird, rührt der Käser BEEP! aus dem Kälbermagen hinein.
      answer: Lab
      synonyms: [Chymosin, Labferment]
      topic: Milch und Eier
    red:
      question: "Ausrollen, falten, kühlen, und das immer wieder: Beim Blätterteig nennt man das BEEP!"
      answer: tourieren
      synonyms: [laminieren]
      topic: Küchenhandwerk

  - id: 26
    green:
      question: Der Schneemann braucht eine orange Nase! Schau im Gemüsefach nach, ob noch BEEP! da sind.
      answer: Möhren
      synonyms: [Karotten, Mohrrüben, Rüebli, gelbe Rüben]
      topic: Obst und Gemüse
    yellow:
      question: "Mandeln und Zucker, fein verknetet: Lübeck formt Glücksschweine aus BEEP!"
      answer: Marzipan
      reject: [Nougat]
      topic: Süßes und Kuchen
    orange:
      question: In Wien kommt zartes gekochtes Rind mit Apfelkren als BEEP! auf den Tisch.
      answer: Tafelspitz
      topic: Fleisch und Fisch
    red:
      question: Ins echte Leipziger Allerlei gehören Flusskrebse und feine Pilze, nämlich BEEP!
      answer: Morcheln
      reject: [Champignons]
      topic: Gerichte

  - id: 27
    green:
      question: Morgens geht der Bauer in den Kuhstall und kommt mit einer Kanne BEEP! zurück.
      answer: Milch
      topic: Getränke
    yellow:
      question: "Am Johannistag ist Schluss mit dem Stechen: Dann endet die Saison für BEEP!"
      answer: Spargel
      topic: Obst und Gemüse
    orange:
      question: Westfalens BEEP! bleibt mindestens 16 Stunden im Ofen und kommt fast schwarz heraus.
      answer: Pumpernickel
      reject: [Schwarzbrot]
      topic: Brot und Getreide
    red:
      question: Um die Muskatnuss liegt ein rotes Netz. Getrocknet würzt es als BEEP! die Wurst.
      answer: Macis
      synonyms: [Muskatblüte, Mazis]
      topic: Gewürze und Soßen
