# Quiz Chef in Polish: 27 cards, three of them race cards and three steal cards. Written in Polish, not translated.
# The questions are model-written, and their levels and topics model-labelled: see docs/reference/bundled-decks.md.
format: 1
game: quiz-chef
title: Quiz Chef
language: pl

cards:
  - id: 1
    green:
      question: Kubuś Puchatek zagląda do każdej baryłki, bo może został w niej jeszcze BEEP!
      answer: miód
      synonyms: [miodek]
      reject: [nektar]
      note: Pszczoły tańcem pokazują sobie drogę do kwiatów.
      topic: Słodycze i ciasta
    yellow:
      question: "Kiszona kapusta, mięso i grzyby: myśliwski BEEP! najlepszy jest trzeciego dnia."
      answer: bigos
      topic: Potrawy
    orange:
      question: Tylko trzy czerwone nitki z jednego krokusa! Nic dziwnego, że BEEP! tyle kosztuje.
      answer: szafran
      topic: Przyprawy i sosy
    red:
      question: Żółtko tkwi pośrodku jajka, bo trzymają je dwa białe sznureczki, czyli BEEP!
      answer: chalazy
      synonyms: [skrętki]
      topic: Nabiał i jajka

  - id: 2
    green:
      question: O północy czar pryska i zamiast karety Kopciuszka znów leży BEEP!
      answer: dynia
      topic: Opowieści i przysłowia
    yellow:
      question: "Wędzony, owczy, w kształcie wrzeciona: na Krupówkach kusi BEEP!"
      answer: oscypek
      synonyms: [oszczypek]
      reject: [bundz]
      topic: Nabiał i jajka
    orange:
      question: Łyżka masła, łyżka mąki, chwila na patelni i BEEP! zagęści każdy sos.
      answer: zasmażka
      topic: Narzędzia i techniki
    red:
      question: Gdy na stół wjeżdżała BEEP! z kaczej krwi, zalotnik wiedział, że dostał kosza.
      answer: czernina
      synonyms: [czarnina, czarna polewka]
      topic: Potrawy

  - id: 3
    special: race
    green:
      question: Bałwan ma już oczy z węgielków. Na nos przyda się pomarańczowa BEEP!
      answer: marchewka
      synonyms: [marchew]
      topic: Owoce i warzywa
    yellow:
      question: W tłusty czwartek BEEP! z różą i lukrem znikają tuzinami.
      answer: pączki
      reject: [faworki]
      topic: Słodycze i ciasta
    orange:
      question: "Różowy, z botwinką i prosto z lodówki: na upał najlepszy jest BEEP!"
      answer: chłodnik
      synonyms: [chłodnik litewski]
      topic: Potrawy
    red:
      question: Suwalskie ciasto z faworków, zlepione miodem i sypane makiem, to BEEP!
      answer: mrowisko
      reject: [sękacz]
      topic: Słodycze i ciasta

  - id: 4
    green:
      question: Gospodyni doi krowę, a do wiadra płynie ciepłe, białe BEEP!
      answer: mleko
      topic: Nabiał i jajka
    yellow:
      question: Na Wielkanoc biała kiełbasa już czeka, aż zagotuje się BEEP! na żytnim zakwasie.
      answer: żurek
      synonyms: [żur]
      topic: Potrawy
    orange:
      question: Żeby powstał ser, potrzebna jest BEEP! z cielęcego żołądka.
      answer: podpuszczka
      synonyms: [chymozyna, rennina]
      topic: Nabiał i jajka
    red:
      question: "Gałkę muszkatołową oplata czerwona koronka. Po wysuszeniu to przyprawa: BEEP!"
      answer: macis
      synonyms: [kwiat muszkatołowy]
      topic: Przyprawy i sosy

  - id: 5
    green:
      question: Kucharz płacze nad deską, choć wcale mu nie smutno. Winna jest BEEP!
      answer: cebula
      topic: Owoce i warzywa
    yellow:
      question: "Toruń ma dwa powody do dumy: to Kopernik i korzenne BEEP!"
      answer: pierniki
      synonyms: [katarzynki, pierniczki]
      topic: Słodycze i ciasta
    orange:
      question: Warstwa po warstwie, na obracanym rożnie, rośnie kolczasty BEEP!
      answer: sękacz
      synonyms: [bankuchen]
      topic: Słodycze i ciasta
    red:
      question: Z lubelskiej piekarni pachnie BEEP! – okrągły pszenny placek posypany makiem.
      answer: cebularz
      topic: Pieczywo i zboża

  - id: 6
    green:
      question: "Ziarna kukurydzy strzelają w garnku: będzie BEEP! do filmu."
      answer: popcorn
      topic: Słodycze i ciasta
    yellow:
      question: Dawniej pływał przed Wigilią w wannie, dziś BEEP! przyjeżdża w dzwonkach.
      answer: karp
      reject: [śledź]
      topic: Mięso i ryby
    orange:
      question: "Najpierw kąpiel we wrzątku, potem piec: tak powstaje krakowski BEEP!"
      answer: obwarzanek
      reject: [precel, bajgiel]
      topic: Pieczywo i zboża
    red:
      question: Czekolada jest aksamitna, bo miesza się ją godzinami. Ten etap to BEEP!
      answer: konszowanie
      reject: [temperowanie]
      topic: Narzędzia i techniki

  - id: 7
    special: steal
    green:
      question: W koszyku złej królowej czeka na Śnieżkę zatrute BEEP!
      answer: jabłko
      topic: Opowieści i przysłowia
    yellow:
      question: Mają ptasią nazwę, ale BEEP! to mięso z ryżem w liściach kapusty.
      answer: gołąbki
      topic: Potrawy
    orange:
      question: Dżem tężeje, bo w skórkach i pestkach owoców kryje się BEEP!
      answer: pektyna
      reject: [żelatyna]
      topic: Słodycze i ciasta
    red:
      question: "Smakosze mówią „mleczko cielęce”, a anatom powie: BEEP!"
      answer: grasica
      synonyms: [animelka]
      topic: Mięso i ryby

  - id: 8
    green:
      question: Kura gdacze na całe podwórko, bo w gnieździe leżą już świeże BEEP!
      answer: jajka
      synonyms: [jaja]
      topic: Nabiał i jajka
    yellow:
      question: "Plasterki ogórka, śmietana i koperek: do schabowego pasuje BEEP!"
      answer: mizeria
      topic: Owoce i warzywa
    orange:
      question: "Pszenica, mak, miód i bakalie: na kresowej Wigilii musi być BEEP!"
      answer: kutia
      reject: [makówki]
      topic: Potrawy
    red:
      question: Pachnie jak maggi, a panny wierzyły, że BEEP! przywabi ukochanego.
      answer: lubczyk
      topic: Przyprawy i sosy

  - id: 9
    green:
      question: Będą frytki albo placki, jeśli tylko ktoś obierze BEEP!
      answer: ziemniaki
      synonyms: [kartofle, pyry]
      topic: Owoce i warzywa
    yellow:
      question: W wigilijnym barszczu pływają maleńkie BEEP! z grzybami.
      answer: uszka
      topic: Potrawy
    orange:
      question: Tarte buraki spotykają chrzan i już BEEP! kręci w nosie.
      answer: ćwikła
      topic: Przyprawy i sosy
    red:
      question: Z niedojrzałych winogron tłoczy się kwaśny BEEP! łagodniejszy od octu.
      answer: verjus
      synonyms: [werżus, agresta]
      topic: Napoje

  - id: 10
    green:
      question: Poliż ścianę w kopalni w Wieliczce, a poczujesz, że to BEEP!
      answer: sól
      topic: Przyprawy i sosy
    yellow:
      question: "Jedni wydłubują je z sernika, inni uwielbiają: BEEP! to suszone winogrona."
      answer: rodzynki
      topic: Słodycze i ciasta
    orange:
      question: Z prosa powstaje drobna, żółciutka kasza BEEP!
      answer: jaglana
      reject: [gryczana]
      topic: Pieczywo i zboża
    red:
      question: "W bacówce nic się nie marnuje: z owczej serwatki jest BEEP! do picia."
      answer: żętyca
      synonyms: [żentyca]
      topic: Nabiał i jajka

  - id: 11
    green:
      question: Żółty, wygięty i łatwy do obrania BEEP! to przysmak każdej małpy.
      answer: banan
      topic: Owoce i warzywa
    yellow:
      question: Gdy w Genui uciera się pesto, w moździerzu ląduje pachnąca BEEP!
      answer: bazylia
      topic: Przyprawy i sosy
    orange:
      question: Jedenastego listopada w Poznaniu króluje rogal BEEP! z białym makiem.
      answer: świętomarciński
      synonyms: [marciński]
      topic: Słodycze i ciasta
    red:
      question: Z jagód jałowca, chmielu i miodu powstaje kurpiowskie piwo BEEP!
      answer: kozicowe
      synonyms: [jałowcowe]
      topic: Napoje

  - id: 12
    special: race
    green:
      question: Popeye otwiera puszkę, a zielony BEEP! od razu dodaje mu sił.
      answer: szpinak
      topic: Opowieści i przysłowia
    yellow:
      question: "Surowa siekana wołowina, żółtko i ogórek: na przystawkę wjeżdża BEEP!"
      answer: tatar
      synonyms: [befsztyk tatarski]
      topic: Mięso i ryby
    orange:
      question: "Na chwilę do wrzątku, potem do wody z lodem: ten zabieg to BEEP!"
      answer: blanszowanie
      topic: Narzędzia i techniki
    red:
      question: "Gdy chili pali w język, winna jest jedna substancja: BEEP!"
      answer: kapsaicyna
      reject: [piperyna]
      note: Ptaki prawie nie czują tej ostrości.
      topic: Przyprawy i sosy

  - id: 13
    green:
      question: U Tuwima ciągną ją dziadek, babcia i wnuczek, a BEEP! ani drgnie.
      answer: rzepka
      synonyms: [rzepa]
      topic: Opowieści i przysłowia
    yellow:
      question: Ciasto na babkę rośnie pod ściereczką, bo pracują w nim BEEP!
      answer: drożdże
      topic: Pieczywo i zboża
    orange:
      question: Cienkie, suche i długie BEEP! łamią się z trzaskiem, choć to kiełbaski.
      answer: kabanosy
      topic: Mięso i ryby
    red:
      question: W Poznaniu do pyr w mundurkach musi być BEEP! z twarogu i śmietany.
      answer: gzik
      synonyms: [gzika]
      topic: Potrawy

  - id: 14
    green:
      question: "Z wierzchu zielony, w środku czerwony i pełen pestek: BEEP! to król lata."
      answer: arbuz
      synonyms: [kawon]
      reject: [melon]
      topic: Owoce i warzywa
    yellow:
      question: Płaski, kruchy i pięknie zdobiony BEEP! czeka na Wielkanoc.
      answer: mazurek
      reject: [babka]
      topic: Słodycze i ciasta
    orange:
      question: Na Suwalszczyźnie BEEP! z mięsem są tak wielkie, że Litwini zwą je cepelinami.
      answer: kartacze
      reject: [pyzy]
      topic: Potrawy
    red:
      question: "Na miarę miodu tylko pół miary wody: tak syci się najsłodszy BEEP!"
      answer: półtorak
      reject: [dwójniak]
      topic: Napoje

  - id: 15
    green:
      question: Obeliks nie wstanie od stołu, póki nie zniknie ostatni pieczony BEEP!
      answer: dzik
      topic: Mięso i ryby
    yellow:
      question: W niedzielę pyrka złocisty BEEP! z kury, a makaron już czeka w talerzach.
      answer: rosół
      topic: Potrawy
    orange:
      question: Miękka, słona i owcza BEEP! z Podhala sama prosi się na kromkę.
      answer: bryndza
      reject: [bundz]
      topic: Nabiał i jajka
    red:
      question: "Gorąca śmietanka i czekolada, gładko wymieszane: tak powstaje BEEP! do pralin."
      answer: ganache
      synonyms: [ganasz]
      topic: Słodycze i ciasta

  - id: 16
    special: steal
    green:
      question: Ubijaj śmietanę o wiele za długo, a wyjdzie ci BEEP! do kanapek.
      answer: masło
      topic: Nabiał i jajka
    yellow:
      question: Guacamole uda się tylko wtedy, gdy BEEP! jest miękkie i dojrzałe.
      answer: awokado
      topic: Owoce i warzywa
    orange:
      question: Twarda, żółta i omszona BEEP! trafia jesienią do herbaty i nalewek.
      answer: pigwa
      reject: [pigwowiec]
      topic: Owoce i warzywa
    red:
      question: Tatarzy z Podlasia zwijają w ślimak wielowarstwowy pieróg o nazwie BEEP!
      answer: pierekaczewnik
      topic: Potrawy

  - id: 17
    green:
      question: Żółta BEEP! jest tak kwaśna, że wykrzywia buzię.
      answer: cytryna
      topic: Owoce i warzywa
    yellow:
      question: "Palona, mielona i parzona: mała czarna BEEP! stawia rano na nogi."
      answer: kawa
      topic: Napoje
    orange:
      question: Pszenne ciasto ciągnie się i nie rwie, bo jego białka tworzą sprężysty BEEP!
      answer: gluten
      topic: Pieczywo i zboża
    red:
      question: Śląska wigilijna zupa z nasion konopi to BEEP!
      answer: siemieniotka
      synonyms: [konopiotka]
      reject: [moczka]
      topic: Potrawy

  - id: 18
    green:
      question: Do młyna jedzie ziarno, a z młyna wraca biała BEEP!
      answer: mąka
      topic: Pieczywo i zboża
    yellow:
      question: Cukier topi się w rondelku, brązowieje i już mamy BEEP!
      answer: karmel
      topic: Narzędzia i techniki
    orange:
      question: Wołowe BEEP! zwija się z ogórkiem i boczkiem, a potem długo dusi.
      answer: zrazy
      synonyms: [rolady, zrazy zawijane]
      topic: Mięso i ryby
    red:
      question: Litewska wędlina, która miesiącami dojrzewa w świńskim żołądku, to BEEP!
      answer: kindziuk
      synonyms: [skilandis]
      topic: Mięso i ryby

  - id: 19
    green:
      question: Dwie gałki w wafelku! Liż szybko, bo BEEP! już kapią.
      answer: lody
      topic: Słodycze i ciasta
    yellow:
      question: "Wołowe żołądki w paskach i dużo majeranku: to BEEP! po warszawsku."
      answer: flaki
      synonyms: [flaczki]
      topic: Potrawy
    orange:
      question: Przysłowie mówi, że lepszy BEEP! niż nic.
      answer: rydz
      topic: Opowieści i przysłowia
    red:
      question: U góry kwitnie jak słonecznik, a pod ziemią BEEP! chowa jadalne bulwy.
      answer: topinambur
      synonyms: [słonecznik bulwiasty]
      topic: Owoce i warzywa

  - id: 20
    green:
      question: "Księżniczka nie zmrużyła oka: pod materacami leżał BEEP! – jedno ziarenko."
      answer: groch
      synonyms: [groszek]
      topic: Opowieści i przysłowia
    yellow:
      question: "Twaróg, ziemniaki i cebulka: tak nadziewa się pierogi BEEP!"
      answer: ruskie
      synonyms: [ukraińskie]
      reject: [leniwe]
      topic: Potrawy
    orange:
      question: W Puszczy Białowieskiej rośnie wonna BEEP! – trawa znana z butelek.
      answer: żubrówka
      synonyms: [turówka, turówka wonna, trawa żubrowa]
      topic: Przyprawy i sosy
    red:
      question: Pomorze słynie z wędzonej piersi ptaka, który gęga. Ten przysmak to BEEP!
      answer: półgęsek
      synonyms: [półgąsek, pierśnik]
      topic: Mięso i ryby

  - id: 21
    special: race
    green:
      question: "Okrągła, z ciągnącym się serem: BEEP! przyjechała do nas z Neapolu."
      answer: pizza
      topic: Potrawy
    yellow:
      question: Ciemna od krwi, pełna gryki BEEP! skwierczy na grillu z cebulką.
      answer: kaszanka
      synonyms: [krupniok, kiszka]
      topic: Mięso i ryby
    orange:
      question: "Na Śląsku czerwona kapusta zmienia nazwę: tam jest BEEP!"
      answer: modra
      synonyms: [modro, modra kapusta]
      topic: Owoce i warzywa
    red:
      question: „365 obiadów za pięć złotych” podała Polakom Lucyna BEEP!
      answer: Ćwierczakiewiczowa
      synonyms: [Ćwierczakiewicz]
      topic: Opowieści i przysłowia

  - id: 22
    green:
      question: Zanim powstanie keczup, na krzakach muszą dojrzeć czerwone BEEP!
      answer: pomidory
      topic: Owoce i warzywa
    yellow:
      question: Szarlotka pachnie tak pięknie, bo jest w niej BEEP! z mielonej kory.
      answer: cynamon
      topic: Przyprawy i sosy
    orange:
      question: Mleko z cukrem gotuje się godzinami, aż wyjdzie złocisty BEEP! do wafli.
      answer: kajmak
      synonyms: [masa krówkowa, dulce de leche]
      topic: Słodycze i ciasta
    red:
      question: Góralski BEEP! z gotowanych ziemniaków i mąki piecze się wprost na blasze.
      answer: moskol
      topic: Pieczywo i zboża

  - id: 23
    green:
      question: Widelcem zupy nie zjesz. Potrzebna będzie BEEP!
      answer: łyżka
      topic: Narzędzia i techniki
    yellow:
      question: Sałatkę jarzynową skleja gęsty BEEP! z żółtek i oleju.
      answer: majonez
      topic: Przyprawy i sosy
    orange:
      question: Węgierki smaży się trzy dni, nawet bez cukru, aż wyjdą gęste BEEP!
      answer: powidła
      reject: [dżem]
      topic: Słodycze i ciasta
    red:
      question: "Ryż, ryba i pomidory w puszce: tak Szczecin wymyślił swój BEEP!"
      answer: paprykarz
      synonyms: [paprykarz szczeciński]
      topic: Mięso i ryby

  - id: 24
    green:
      question: Ma ząbki, choć nie gryzie, a wampiry i tak uciekają, gdy pachnie BEEP!
      answer: czosnek
      topic: Opowieści i przysłowia
    yellow:
      question: Gdzie kucharek BEEP! tam nie ma co jeść.
      answer: sześć
      synonyms: [6]
      topic: Opowieści i przysłowia
    orange:
      question: Piwo ma goryczkę, bo do kotła trafia BEEP! o zielonych szyszkach.
      answer: chmiel
      topic: Napoje
    red:
      question: Wielki drożdżowy pieróg z kapustą, pieczony na Wigilię, to BEEP!
      answer: kulebiak
      topic: Potrawy

  - id: 25
    special: steal
    green:
      question: W czerwcu łubianki wypełniają duże czerwone BEEP! z pestkami na wierzchu.
      answer: truskawki
      reject: [maliny, poziomki]
      topic: Owoce i warzywa
    yellow:
      question: "Pół bagietki, pieczarki, ser i keczup: BEEP! prosto z budki."
      answer: zapiekanka
      topic: Potrawy
    orange:
      question: "W Indiach klarowane masło nosi krótką nazwę: BEEP!"
      answer: ghee
      synonyms: [ghi]
      topic: Nabiał i jajka
    red:
      question: "Mikołajki słyną z małej krewnej siei: to wędzona na złoto BEEP!"
      answer: sielawa
      reject: [szprot]
      topic: Mięso i ryby

  - id: 26
    green:
      question: Mleczna albo gorzka, BEEP! znika z tabliczki kostka po kostce.
      answer: czekolada
      topic: Słodycze i ciasta
    yellow:
      question: Ikra jesiotra kosztuje majątek, bo to prawdziwy czarny BEEP!
      answer: kawior
      topic: Mięso i ryby
    orange:
      question: Zielone, słone BEEP! ze słoiczka to pąki, które nie zdążyły zakwitnąć.
      answer: kapary
      topic: Przyprawy i sosy
    red:
      question: Chlust wina na patelnię i to, co przywarło, staje się sosem. To BEEP!
      answer: deglasowanie
      synonyms: [deglazowanie, deglasacja]
      topic: Narzędzia i techniki

  - id: 27
    green:
      question: "Babcia gotuje owoce z wodą i cukrem: do obiadu będzie BEEP!"
      answer: kompot
      topic: Napoje
    yellow:
      question: W karnawale chrupią BEEP! – smażone wstążki z cukrem pudrem.
      answer: faworki
      synonyms: [chrust, chruściki]
      topic: Słodycze i ciasta
    orange:
      question: "Okrągłe, z dziurką na sos: do rolady podaje się kluski BEEP!"
      answer: śląskie
      reject: [leniwe]
      topic: Potrawy
    red:
      question: Do ucierania maku służy gliniana, szorstka w środku BEEP!
      answer: makutra
      synonyms: [donica]
      topic: Narzędzia i techniki
