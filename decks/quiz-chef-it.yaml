# Quiz Chef in Italian: 27 cards, three of them race cards and three steal cards. Written in Italian, not translated.
# The questions are model-written, and their levels and topics model-labelled: see docs/reference/bundled-decks.md.
format: 1
game: quiz-chef
title: Quiz Chef
language: it

cards:
  - id: 1
    green:
      question: "Pomodoro, mozzarella e basilico: la pizza BEEP! porta il nome di una regina."
      answer: margherita
      reject: [marinara]
      topic: Piatti
    yellow:
      question: Nei boschi di Alba, un cane dal naso fino scova il prezioso BEEP! bianco.
      answer: tartufo
      topic: Frutta e verdura
    orange:
      question: A Napoli non è Pasqua senza la BEEP! di grano, ricotta e fiori d’arancio.
      answer: pastiera
      synonyms: [pastiera napoletana]
      reject: [colomba, cassata]
      topic: Dolci
    red:
      question: In Etiopia gli stufati si raccolgono con pezzi di BEEP! spugnosa, fatta con farina di teff.
      answer: injera
      synonyms: [enjera]
      note: Fa da piatto, da posata e da pane.
      topic: Pane e cereali

  - id: 2
    green:
      question: Gli spaghetti sono cotti! Rovesciali nello BEEP! e l’acqua scapperà dai buchi.
      answer: scolapasta
      synonyms: [colapasta, scolino]
      reject: [colino]
      topic: Attrezzi e tecniche
    yellow:
      question: Gallina vecchia fa buon BEEP!
      answer: brodo
      topic: Storie e proverbi
    orange:
      question: Il merluzzo sotto sale è baccalà; seccato al vento della Norvegia è BEEP!
      answer: stoccafisso
      synonyms: [stocco, pesce stocco]
      note: In Veneto, però, chiamano baccalà anche questo.
      topic: Carne e pesce
    red:
      question: In Ogliastra i BEEP! di patate e menta si chiudono con una cucitura a spiga.
      answer: culurgiones
      reject: [malloreddus]
      topic: Piatti

  - id: 3
    special: race
    green:
      question: Chi affetta la BEEP! piange anche quando è di ottimo umore.
      answer: cipolla
      topic: Frutta e verdura
    yellow:
      question: Savoiardi, caffè, uova e una vaschetta di BEEP! Il tiramisù è servito.
      answer: mascarpone
      reject: [ricotta]
      topic: Latte e uova
    orange:
      question: La marmellata si addensa grazie alla BEEP! di cui sono ricche le mele.
      answer: pectina
      reject: [gelatina]
      topic: Dolci
    red:
      question: A Cetara, dalle alici sotto sale stilla goccia a goccia la preziosa BEEP!
      answer: colatura
      synonyms: [colatura di alici]
      reject: [bottarga]
      topic: Spezie e salse

  - id: 4
    green:
      question: "A settembre si vendemmia: forbici in mano, si tagliano i grappoli di BEEP!"
      answer: uva
      topic: Frutta e verdura
    yellow:
      question: Il pane cresce perché il BEEP! riempie l’impasto di bollicine.
      answer: lievito
      synonyms: [lievito di birra, lievito madre]
      reject: [glutine]
      topic: Pane e cereali
    orange:
      question: "Grano saraceno, verze, patate e formaggio: in Valtellina è l’ora dei BEEP!"
      answer: pizzoccheri
      reject: [canederli]
      topic: Pane e cereali
    red:
      question: Gli antichi Romani condivano quasi tutto con il BEEP! ottenuto dal pesce fermentato.
      answer: garum
      synonyms: [liquamen, garo]
      note: Lo mettevano perfino in un dolce di pere.
      topic: Spezie e salse

  - id: 5
    green:
      question: "Rompi un uovo: in mezzo all’albume, tondo come un piccolo sole, c’è il BEEP!"
      answer: tuorlo
      synonyms: [rosso, giallo, rosso d’uovo]
      reject: [chiara]
      topic: Latte e uova
    yellow:
      question: Avvitata ben stretta, la BEEP! borbotta sul fornello e il suo profumo sveglia tutta la casa.
      answer: moka
      synonyms: [caffettiera, macchinetta, macchinetta del caffè]
      note: Prende il nome da un porto dello Yemen.
      topic: Bevande
    orange:
      question: A fuoco spento, burro e parmigiano servono a BEEP! il risotto per renderlo cremoso.
      answer: mantecare
      topic: Attrezzi e tecniche
    red:
      question: In Friuli formaggio e patate si rosolano in padella finché diventano un BEEP! dorato.
      answer: frico
      topic: Latte e uova

  - id: 6
    green:
      question: Cono o coppetta? L’importante è finire il BEEP! prima che si sciolga.
      answer: gelato
      reject: [ghiacciolo]
      topic: Dolci
    yellow:
      question: A Valencia il riso cuoce in una padella larghissima e diventa BEEP!
      answer: paella
      reject: [risotto]
      note: In valenciano il nome vuol dire proprio «padella».
      topic: Piatti
    orange:
      question: Livorno va fiera della sua zuppa di pesce, il BEEP! che si scrive con cinque C.
      answer: cacciucco
      reject: [brodetto]
      topic: Piatti
    red:
      question: La crosta del pane e dell’arrosto deve colore e profumo alla reazione di BEEP!
      answer: Maillard
      topic: Attrezzi e tecniche

  - id: 7
    special: steal
    green:
      question: "Al cinema si sgranocchiano chicchi di mais scoppiati: sono i BEEP!"
      answer: popcorn
      note: A farli scoppiare è il vapore intrappolato nel chicco.
      topic: Pane e cereali
    yellow:
      question: Raccogliere l’ultimo sugo con un pezzo di pane si dice fare la BEEP!
      answer: scarpetta
      topic: Storie e proverbi
    orange:
      question: Il tè Earl Grey deve il suo profumo al BEEP! coltivato in Calabria.
      answer: bergamotto
      reject: [cedro]
      topic: Bevande
    red:
      question: A Firenze il quarto stomaco del bovino finisce nel panino e si chiama BEEP!
      answer: lampredotto
      synonyms: [abomaso]
      reject: [trippa]
      topic: Carne e pesce

  - id: 8
    green:
      question: Pinocchio, affamato, mangia le tre BEEP! di Geppetto, e poi anche bucce e torsoli.
      answer: pere
      reject: [mele]
      topic: Storie e proverbi
    yellow:
      question: Il risotto alla milanese deve il suo colore d’oro allo BEEP!
      answer: zafferano
      reject: [curcuma]
      note: Per farne un grammo servono circa 150 fiori.
      topic: Spezie e salse
    orange:
      question: In Piemonte i cardi si tuffano nella BEEP! bollente, tutta aglio, olio e acciughe.
      answer: bagna cauda
      reject: [fonduta]
      topic: Spezie e salse
    red:
      question: Nei banchetti del Rinascimento, il BEEP! tagliava le carni in aria davanti al signore.
      answer: trinciante
      reject: [scalco, coppiere]
      topic: Storie e proverbi

  - id: 9
    green:
      question: A mezzanotte la carrozza di Cenerentola torna a essere una BEEP!
      answer: zucca
      topic: Storie e proverbi
    yellow:
      question: "In Puglia le cime di rapa hanno un amore fisso: le BEEP! fatte a mano."
      answer: orecchiette
      reject: [trofie]
      topic: Pane e cereali
    orange:
      question: "Dolce, salato, acido, amaro: il quinto gusto ha un nome giapponese, BEEP!"
      answer: umami
      note: Lo individuò nelle alghe un chimico di Tokyo, a inizio Novecento.
      topic: Spezie e salse
    red:
      question: Il guscio della noce moscata è avvolto da un merletto rosso, una spezia chiamata BEEP!
      answer: macis
      synonyms: [mace]
      topic: Spezie e salse

  - id: 10
    green:
      question: "Buccia verde, polpa rossa e semini neri: d’estate si fa festa con una fetta di BEEP!"
      answer: cocomero
      synonyms: [anguria, melone d’acqua, mellone]
      topic: Frutta e verdura
    yellow:
      question: A Genova le foglie di BEEP! finiscono nel mortaio con pinoli, aglio e formaggio.
      answer: basilico
      note: Il nome viene dal greco e significa «regale».
      topic: Spezie e salse
    orange:
      question: In Abruzzo gli spaghetti si tagliano sulle corde della BEEP! che però non suona.
      answer: chitarra
      topic: Attrezzi e tecniche
    red:
      question: Il cuoco rinascimentale Bartolomeo BEEP! servì i papi e pubblicò la sua «Opera» nel 1570.
      answer: Scappi
      reject: [Platina]
      topic: Storie e proverbi

  - id: 11
    green:
      question: Braccio di Ferro diventa fortissimo appena manda giù un barattolo di BEEP!
      answer: spinaci
      topic: Storie e proverbi
    yellow:
      question: In Sicilia la cialda fritta del BEEP! si riempie di ricotta solo all’ultimo momento.
      answer: cannolo
      synonyms: [cannolo siciliano]
      reject: [cassata]
      topic: Dolci
    orange:
      question: Nel 1891 Pellegrino BEEP! pubblicò «La scienza in cucina e l’arte di mangiar bene».
      answer: Artusi
      note: Non trovando un editore, lo stampò a proprie spese.
      topic: Storie e proverbi
    red:
      question: Alga kombu e scaglie di tonnetto secco danno il brodo base del Giappone, il BEEP!
      answer: dashi
      reject: [miso]
      topic: Piatti

  - id: 12
    special: race
    green:
      question: A Pasqua si rompe l’uovo di cioccolato per scoprire la BEEP!
      answer: sorpresa
      synonyms: [sorpresina]
      topic: Dolci
    yellow:
      question: La vera mozzarella campana si fa con il latte di BEEP!
      answer: bufala
      reject: [mucca, capra]
      topic: Latte e uova
    orange:
      question: Sottile e croccante, il pane BEEP! seguiva per mesi i pastori sardi.
      answer: carasau
      synonyms: [carta da musica, carta musica]
      topic: Pane e cereali
    red:
      question: "Se il peperoncino brucia, la colpa è di una molecola: la BEEP!"
      answer: capsaicina
      reject: [piperina]
      note: Gli uccelli quasi non ne sentono il bruciore.
      topic: Spezie e salse

  - id: 13
    green:
      question: Per tirare la sfoglia, la nonna fa rotolare avanti e indietro il BEEP! di legno.
      answer: mattarello
      topic: Attrezzi e tecniche
    yellow:
      question: Chi si intrufola dappertutto è come il BEEP! che in cucina sta in ogni piatto.
      answer: prezzemolo
      topic: Storie e proverbi
    orange:
      question: In Alto Adige il pane raffermo rinasce in grossi gnocchi allo speck, i BEEP!
      answer: canederli
      synonyms: [Knödel, Speckknödel]
      reject: [spätzle]
      topic: Piatti
    red:
      question: Il cioccolato diventa vellutato dopo ore di rimescolamento, una fase detta BEEP!
      answer: concaggio
      synonyms: [concatura]
      reject: [temperaggio]
      topic: Dolci

  - id: 14
    green:
      question: Quando l’acqua bolle, si aggiunge un pugno di BEEP! grosso e si butta la pasta.
      answer: sale
      topic: Spezie e salse
    yellow:
      question: Per la carbonara i romani vogliono il BEEP! e guai a parlare di pancetta.
      answer: guanciale
      reject: [lardo, speck]
      topic: Carne e pesce
    orange:
      question: In Perù il pesce crudo «cuoce» nel succo di lime e prende il nome di BEEP!
      answer: ceviche
      reject: [sashimi]
      topic: Piatti
    red:
      question: Il cordoncino bianco che tiene il tuorlo al centro dell’uovo si chiama BEEP!
      answer: calaza
      reject: [albume]
      topic: Latte e uova

  - id: 15
    green:
      question: In Cina e in Giappone il riso si mangia con due BEEP! al posto della forchetta.
      answer: bacchette
      synonyms: [bastoncini]
      topic: Attrezzi e tecniche
    yellow:
      question: "Latte, burro e farina: tra uno strato e l’altro delle lasagne ci va la BEEP!"
      answer: besciamella
      synonyms: [béchamel, balsamella]
      reject: [panna]
      topic: Spezie e salse
    orange:
      question: "Vitello, prosciutto e salvia: i BEEP! alla romana promettono di farsi mangiare da soli."
      answer: saltimbocca
      reject: [involtini]
      topic: Carne e pesce
    red:
      question: Per una salsa liscia come seta serve il colino a cono che i francesi chiamano BEEP!
      answer: chinois
      synonyms: [cinese]
      topic: Attrezzi e tecniche

  - id: 16
    special: steal
    green:
      question: Non tutte le ciambelle riescono col BEEP!
      answer: buco
      topic: Storie e proverbi
    yellow:
      question: "Farina di mais, acqua e tanta pazienza: nel paiolo si rimesta la BEEP!"
      answer: polenta
      topic: Pane e cereali
    orange:
      question: Poche gocce di BEEP! bastano al casaro per far rapprendere il latte.
      answer: caglio
      synonyms: [presame]
      note: Si può ricavare anche dai fiori del cardo.
      topic: Latte e uova
    red:
      question: Con due cucchiai lo chef modella la mousse in una BEEP! ovale e perfetta.
      answer: quenelle
      topic: Attrezzi e tecniche

  - id: 17
    green:
      question: "D’autunno escono dal riccio e finiscono sul fuoco, nella padella bucata: sono le BEEP!"
      answer: castagne
      synonyms: [caldarroste, marroni]
      reject: [noci]
      topic: Frutta e verdura
    yellow:
      question: In Marocco carne e verdure si servono su una montagna di BEEP! cotto al vapore.
      answer: cuscus
      reject: [riso]
      topic: Pane e cereali
    orange:
      question: Per sciogliere il cioccolato senza bruciarlo, scaldalo a BEEP! sopra l’acqua calda.
      answer: bagnomaria
      topic: Attrezzi e tecniche
    red:
      question: Napoli ha il suo timballo di riso, il BEEP! ripieno di polpettine, piselli e provola.
      answer: sartù
      synonyms: [sartù di riso]
      reject: [gattò]
      topic: Piatti

  - id: 18
    green:
      question: Le api volano di fiore in fiore per regalarci il BEEP! da spalmare sul pane.
      answer: miele
      reject: [nettare]
      note: Per indicare alle compagne dove sono i fiori, le api danzano.
      topic: Dolci
    yellow:
      question: Milano ha il panettone, Verona risponde con il BEEP! a forma di stella.
      answer: pandoro
      topic: Dolci
    orange:
      question: Taglia le carote a fiammiferi sottili e lo chef dirà che sono alla BEEP!
      answer: julienne
      synonyms: [giuliana]
      reject: [brunoise]
      topic: Attrezzi e tecniche
    red:
      question: In Liguria i BEEP! sono medaglioni di pasta decorati con uno stampo di legno.
      answer: corzetti
      synonyms: [corsetti]
      topic: Pane e cereali

  - id: 19
    green:
      question: La regina cattiva porge a Biancaneve una BEEP! avvelenata.
      answer: mela
      topic: Storie e proverbi
    yellow:
      question: A Bologna il BEEP! sobbolle per ore prima di incontrare le tagliatelle.
      answer: ragù
      synonyms: [ragù alla bolognese]
      topic: Piatti
    orange:
      question: "Rossa, morbida e piccantissima: in Calabria sul pane si spalma la BEEP!"
      answer: ’nduja
      synonyms: [nduja]
      topic: Carne e pesce
    red:
      question: "Ceci macinati, acqua e olio: dai forni di Genova esce, sottile e dorata, la BEEP!"
      answer: farinata
      synonyms: [fainâ, cecina]
      reject: [panissa]
      topic: Pane e cereali

  - id: 20
    green:
      question: "Al pupazzo di neve manca il naso: ci vuole una BEEP! arancione."
      answer: carota
      topic: Frutta e verdura
    yellow:
      question: "Savoiardi inzuppati nel caffè, crema e una pioggia di cacao: ecco il BEEP!"
      answer: tiramisù
      topic: Dolci
    orange:
      question: A Roma i BEEP! alla giudia si aprono nell’olio come fiori.
      answer: carciofi
      topic: Frutta e verdura
    red:
      question: Tagliate a dadini di due millimetri, le verdure diventano una BEEP!
      answer: brunoise
      reject: [julienne]
      topic: Attrezzi e tecniche

  - id: 21
    special: race
    green:
      question: Il contadino munge la mucca e il secchio si riempie di BEEP!
      answer: latte
      topic: Bevande
    yellow:
      question: In Romagna la BEEP! si cuoce sul testo e si piega in due.
      answer: piadina
      synonyms: [piada]
      topic: Pane e cereali
    orange:
      question: Taglia una burrata e ne uscirà il cuore cremoso, la BEEP!
      answer: stracciatella
      topic: Latte e uova
    red:
      question: A Verona il bollito vuole la BEEP! di pane, midollo e pepe.
      answer: pearà
      synonyms: [peverada]
      topic: Spezie e salse

  - id: 22
    green:
      question: Gialla, curva e facile da sbucciare, la BEEP! fa gola alle scimmie.
      answer: banana
      topic: Frutta e verdura
    yellow:
      question: Nei sottotetti di Modena invecchia, di botte in botte, l’aceto BEEP!
      answer: balsamico
      topic: Spezie e salse
    orange:
      question: A Cabras le uova di muggine, salate ed essiccate, diventano BEEP!
      answer: bottarga
      reject: [caviale]
      topic: Carne e pesce
    red:
      question: "Mandorle, canditi e spezie: a Siena non è Natale senza il BEEP!"
      answer: panforte
      synonyms: [panpepato]
      topic: Dolci

  - id: 23
    green:
      question: Al banchetto del villaggio, Obelix divora un BEEP! arrosto dopo l’altro.
      answer: cinghiale
      topic: Carne e pesce
    yellow:
      question: "Sugo, formaggio e fette di BEEP! fritte: strato su strato nasce la parmigiana."
      answer: melanzane
      topic: Frutta e verdura
    orange:
      question: "Pane raffermo, fagioli e cavolo nero: in Toscana la BEEP! è più buona il giorno dopo."
      answer: ribollita
      topic: Piatti
    red:
      question: Nel Medioevo si condiva con il succo aspro dell’uva acerba, detto BEEP!
      answer: agresto
      synonyms: [verjus]
      topic: Bevande

  - id: 24
    green:
      question: Giallo e aspro, il BEEP! fa fare le smorfie a chi lo addenta.
      answer: limone
      topic: Frutta e verdura
    yellow:
      question: Nel gianduiotto il cacao sposa le BEEP! delle Langhe.
      answer: nocciole
      reject: [mandorle]
      topic: Dolci
    orange:
      question: Se l’impasto si allunga senza strapparsi, il merito è di una rete di proteine, il BEEP!
      answer: glutine
      topic: Pane e cereali
    red:
      question: "Il timo del vitello non è un’erba: in cucina prende il nome di BEEP!"
      answer: animelle
      synonyms: [animella]
      topic: Carne e pesce

  - id: 25
    special: steal
    green:
      question: Gira la macina del mulino e il grano diventa BEEP!
      answer: farina
      topic: Pane e cereali
    yellow:
      question: Lo zucchero che fonde e imbrunisce diventa BEEP!
      answer: caramello
      topic: Attrezzi e tecniche
    orange:
      question: "A Pantelleria finiscono sotto sale dei boccioli verdi: i BEEP!"
      answer: capperi
      topic: Spezie e salse
    red:
      question: "La spatola senza manico del fornaio ha un nome da cartomante: BEEP!"
      answer: tarocco
      synonyms: [raschietto, raschia, tagliapasta]
      topic: Attrezzi e tecniche

  - id: 26
    green:
      question: Rossa, dolce e con i semini fuori, la BEEP! va a nozze con la panna.
      answer: fragola
      reject: [lampone]
      topic: Frutta e verdura
    yellow:
      question: Milano posa sul risotto una fetta di stinco col midollo. Il suo nome è BEEP!
      answer: ossobuco
      topic: Piatti
    orange:
      question: In Sicilia e in Puglia certe mele dure e pelose diventano un dolce da tagliare a cubetti, la BEEP!
      answer: cotognata
      topic: Dolci
    red:
      question: La fonduta valdostana vuole un solo formaggio, la BEEP!
      answer: fontina
      topic: Latte e uova

  - id: 27
    green:
      question: "Con la forchetta la minestra scappa: meglio prendere il BEEP!"
      answer: cucchiaio
      topic: Attrezzi e tecniche
    yellow:
      question: Tanto va la gatta al BEEP! che ci lascia lo zampino.
      answer: lardo
      topic: Storie e proverbi
    orange:
      question: La birra deve il suo amaro ai fiori del BEEP!
      answer: luppolo
      reject: [orzo]
      topic: Bevande
    red:
      question: "Cipolle, aceto, uvetta e pinoli: a Venezia le sarde si mettono in BEEP!"
      answer: saor
      reject: [carpione]
      topic: Piatti
