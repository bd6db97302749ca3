# Quiz Chef: 126 cards, ten of them race cards and ten steal cards. The first sheets alone make a good game.
# The questions are model-written, and their levels and topics model-labelled: see docs/reference/bundled-decks.md.
format: 1
game: quiz-chef
title: Quiz Chef
language: en

cards:
  - id: 1
    green:
      question: Bees visit thousands of flowers to make the BEEP! you drizzle on your toast.
      answer: honey
      reject: [nectar, jam]
      note: Bees dance to tell each other where the best flowers are.
      topic: Sweets and cakes
    yellow:
      question: Guacamole owes its colour and its creaminess to mashed BEEP!
      answer: avocado
      synonyms: [avocado pear]
      note: It will not soften until it has left the tree.
      topic: Fruit and vegetables
    orange:
      question: Eggs Benedict would be undressed without a warm blanket of buttery BEEP! sauce.
      answer: hollandaise
      reject: [béarnaise, mayonnaise]
      topic: Spices and sauces
    red:
      question: A Scot stirs porridge with a wooden stick called a BEEP!
      answer: spurtle
      synonyms: [spirtle, theevil]
      note: The world porridge-making champion wins a golden one.
      topic: Tools and techniques

  - id: 2
    green:
      question: In China and Japan, children learn to pick up their dinner with a pair of BEEP!
      answer: chopsticks
      topic: Tools and techniques
    yellow:
      question: Whisk egg whites with sugar and bake them slowly to make little nests of BEEP!
      answer: meringue
      reject: [soufflé]
      topic: Sweets and cakes
    orange:
      question: A Moroccan BEEP! has a lid like a pointed hat, and shares its name with the stew inside.
      answer: tagine
      topic: Tools and techniques
    red:
      question: The Romans splashed a fermented fish sauce called BEEP! on nearly everything.
      answer: garum
      synonyms: [liquamen]
      note: They even put it in a pear pudding.
      topic: Spices and sauces

  - id: 3
    special: race
    green:
      question: Flip a BEEP! too high and you may have to peel it off the ceiling.
      answer: pancake
      synonyms: [crêpe, flapjack]
      topic: Sweets and cakes
    yellow:
      question: Valencia’s cooks make BEEP! in a wide, shallow pan of golden rice.
      answer: paella
      reject: [risotto]
      note: Its name is the Valencian word for the pan.
      topic: Dishes
    orange:
      question: The lacy red coat around a nutmeg is dried and sold as BEEP!
      answer: mace
      topic: Spices and sauces
    red:
      question: A chef’s tall, white, pleated hat goes by the French name of BEEP!
      answer: toque
      synonyms: [toque blanche]
      topic: Tools and techniques

  - id: 4
    green:
      question: Cinderella rode to the ball in a coach that had been a BEEP! only minutes before.
      answer: pumpkin
      topic: Tales and sayings
    yellow:
      question: Pound BEEP! leaves with pine nuts, garlic, cheese and oil for a proper Genoese pesto.
      answer: basil
      reject: [parsley, oregano]
      topic: Spices and sauces
    orange:
      question: In Peru, raw fish is ‘cooked’ in nothing hotter than lime juice to make BEEP!
      answer: ceviche
      reject: [sashimi]
      note: The leftover marinade is drunk, and is known as tiger’s milk.
      topic: Dishes
    red:
      question: Toast, roast potatoes and seared steak all owe their brown flavour to the BEEP! reaction.
      answer: Maillard
      note: The French chemist who described it was studying proteins, not food.
      topic: Tools and techniques

  - id: 5
    green:
      question: Tie on your BEEP! before you cook, or your clothes will wear the dinner.
      answer: apron
      synonyms: [pinny, pinafore]
      note: It was once ‘a napron’, until the n slid over to the word before.
      topic: Tools and techniques
    yellow:
      question: Heat sugar until it melts and turns amber, and you have made BEEP!
      answer: caramel
      reject: [fudge, treacle]
      topic: Sweets and cakes
    orange:
      question: Korean families pack away cabbage and chilli every autumn to ferment into BEEP!
      answer: kimchi
      reject: [sauerkraut]
      note: Many Korean homes have a separate fridge just for it.
      topic: Dishes
    red:
      question: With two spoons and a steady hand, a chef shapes mousse into a neat oval BEEP!
      answer: quenelle
      reject: [rocher]
      topic: Tools and techniques

  - id: 6
    green:
      question: Naples is famous for BEEP! with tomato and cheese baked on a flat round of dough.
      answer: pizza
      synonyms: [margherita, pizza margherita]
      topic: Dishes
    yellow:
      question: The green paste beside your sushi that rushes straight up your nose is BEEP!
      answer: wasabi
      synonyms: [Japanese horseradish]
      note: Much of what is served is really dyed horseradish.
      topic: Spices and sauces
    orange:
      question: Guard your fingertips when you slice on a BEEP! that sounds as if it should play a tune.
      answer: mandoline
      synonyms: [mandolin]
      topic: Tools and techniques
    red:
      question: For a Māori feast, food is buried with hot stones in an earth oven called a BEEP!
      answer: hangi
      synonyms: [umu]
      reject: [luau]
      topic: Tools and techniques

  - id: 7
    green:
      question: Bang, bang go the kernels in the pan, and out comes fluffy BEEP! for the film.
      answer: popcorn
      reject: [sweetcorn]
      note: Each kernel is burst open by its own trapped steam.
      topic: Bread and grains
    yellow:
      question: Dried tree bark sounds a poor treat, until you smell a stick of BEEP! in the apple pie.
      answer: cinnamon
      synonyms: [cassia]
      reject: [nutmeg, vanilla]
      topic: Spices and sauces
    orange:
      question: To BEEP! beans, boil them for a moment and then plunge them into iced water.
      answer: blanch
      topic: Tools and techniques
    red:
      question: Sourdough takes its last rise in a cane basket, which bakers call a BEEP!
      answer: banneton
      synonyms: [brotform, proving basket, proofing basket]
      reject: [couche]
      topic: Tools and techniques

  - id: 8
    green:
      question: Cocoa beans from Ghana may end up as a bar of milk, dark or white BEEP!
      answer: chocolate
      note: The pods sprout straight from the trunk of the tree.
      topic: Sweets and cakes
    yellow:
      question: To BEEP! an egg, slip it out of its shell into barely simmering water.
      answer: poach
      reject: [boil, scramble]
      topic: Tools and techniques
    orange:
      question: Jam sets thanks to the BEEP! found so plentifully in apple cores and lemon pith.
      answer: pectin
      reject: [gelatine]
      topic: Sweets and cakes
    red:
      question: Miso soup starts with BEEP! stock, drawn from kelp and flakes of dried fish.
      answer: dashi
      reject: [kombu, bonito]
      topic: Dishes

  - id: 9
    special: steal
    green:
      question: Let the sun shrivel a grape and you have a sweet, wrinkly BEEP!
      answer: raisin
      synonyms: [sultana, currant]
      reject: [prune]
      topic: Fruit and vegetables
    yellow:
      question: An English earl gave his name to the BEEP! you pack in a lunchbox.
      answer: sandwich
      synonyms: [sarnie, butty]
      note: Captain Cook named the islands of Hawaii after the same earl.
      topic: Tales and sayings
    orange:
      question: Éclairs and profiteroles are both piped from BEEP! pastry.
      answer: choux
      synonyms: [pâte à choux]
      reject: [puff, filo]
      note: It is the French word for cabbages.
      topic: Sweets and cakes
    red:
      question: Brazil’s great weekend stew of black beans and pork is BEEP!
      answer: feijoada
      topic: Dishes

  - id: 10
    green:
      question: The wisps of hot BEEP! puffing from the kettle tell you the water has boiled.
      answer: steam
      synonyms: [vapour, water vapour]
      reject: [smoke]
      topic: Tools and techniques
    yellow:
      question: Keep Count Dracula from the door by hanging up a string of BEEP!
      answer: garlic
      synonyms: [garlic bulbs]
      topic: Tales and sayings
    orange:
      question: Cook flour in butter for a BEEP! and you have the start of a hundred sauces.
      answer: roux
      topic: Spices and sauces
    red:
      question: In Iran, everyone wants the crisp golden BEEP! from the bottom of the rice pot.
      answer: tahdig
      note: "Its name means just that: bottom of the pot."
      topic: Bread and grains

  - id: 11
    green:
      question: "A rabbit’s treat and a snowman’s nose: the crunchy orange BEEP! can be both."
      answer: carrot
      reject: [parsnip]
      note: There are purple, yellow and white ones too.
      topic: Fruit and vegetables
    yellow:
      question: Marzipan is little more than sugar and ground BEEP!
      answer: almonds
      note: They are close cousins of the peach.
      topic: Fruit and vegetables
    orange:
      question: Ghana and Nigeria have a friendly feud over who makes the better BEEP! rice.
      answer: jollof
      topic: Dishes
    red:
      question: Mexicans grind salsa in a three-legged mortar of volcanic stone, called a BEEP!
      answer: molcajete
      reject: [metate, comal]
      topic: Tools and techniques

  - id: 12
    green:
      question: When a job is really easy, we say it is a piece of BEEP!
      answer: cake
      reject: [pie]
      topic: Tales and sayings
    yellow:
      question: The coffee-soaked pudding whose name is Italian for ‘pick me up’ is BEEP!
      answer: tiramisu
      topic: Sweets and cakes
    orange:
      question: Tie thyme, bay and parsley into a little bundle and drop this BEEP! into the stew.
      answer: bouquet garni
      reject: [fines herbes]
      topic: Spices and sauces
    red:
      question: Egg yolk holds mayonnaise together because it is rich in the emulsifier BEEP!
      answer: lecithin
      synonyms: [phosphatidylcholine]
      reject: [albumen]
      note: Its name comes from the Greek for egg yolk.
      topic: Milk and eggs

  - id: 13
    green:
      question: Squeeze sour yellow fruit, stir in sugar and water, and pour out a jug of BEEP!
      answer: lemonade
      synonyms: [lemon squash]
      topic: Drinks
    yellow:
      question: Drain your pasta in a BEEP! and be glad, for once, of a bowl punched full of holes.
      answer: colander
      synonyms: [strainer]
      reject: [sieve]
      topic: Tools and techniques
    orange:
      question: The Incas farmed tiny seeds of BEEP! that grow a curly tail when cooked.
      answer: quinoa
      reject: [couscous, chia]
      note: It is a relative of spinach and beetroot.
      topic: Bread and grains
    red:
      question: Japan’s risky delicacy BEEP! is pufferfish, and chefs need a licence to prepare it.
      answer: fugu
      topic: Meat and fish

  - id: 14
    green:
      question: From jalapeño to habanero, one bite of a raw BEEP! can make your mouth feel on fire.
      answer: chilli
      synonyms: [chilli pepper, pepper, hot pepper]
      reject: [tomato]
      note: Birds hardly feel the burn at all.
      topic: Spices and sauces
    yellow:
      question: Tear off some pillowy BEEP! from the Indian clay oven to mop up your curry.
      answer: naan
      synonyms: [nan, naan bread]
      reject: [pitta, poppadom]
      topic: Bread and grains
    orange:
      question: Char aubergines until they collapse, then mash them with tahini for smoky BEEP!
      answer: baba ganoush
      synonyms: [moutabal, baba ghanouj]
      topic: Dishes
    red:
      question: Spaniards scrape the paella pan for the prized crust of toasted rice that they call BEEP!
      answer: socarrat
      reject: [sofrito, tahdig]
      topic: Bread and grains

  - id: 15
    green:
      question: Let a pan of sea water dry up and you are left with white crystals of BEEP!
      answer: salt
      synonyms: [sodium chloride, sea salt]
      topic: Spices and sauces
    yellow:
      question: Order a baker’s dozen of buns and you should count BEEP! in the bag.
      answer: thirteen
      reject: [twelve, 12]
      topic: Tales and sayings
    orange:
      question: Each flower of one special purple crocus gives just three red threads of BEEP!
      answer: saffron
      reject: [turmeric]
      note: It takes about 150 flowers to make a single gram.
      topic: Spices and sauces
    red:
      question: The French chef Auguste BEEP! created peach Melba for an Australian opera star.
      answer: Escoffier
      reject: [Carême]
      note: He first served it on a swan carved from ice.
      topic: Tales and sayings

  - id: 16
    special: race
    green:
      question: Run, run, as fast as you can! You can’t catch me, I’m the BEEP! man.
      answer: gingerbread
      topic: Tales and sayings
    yellow:
      question: Those black specks in good ice cream are seeds from a BEEP! pod.
      answer: vanilla
      synonyms: [vanilla bean]
      note: The pod is the fruit of a climbing orchid.
      topic: Spices and sauces
    orange:
      question: Clarify butter the Indian way and you have a jar of golden, nutty BEEP!
      answer: ghee
      topic: Milk and eggs
    red:
      question: The smooth, cone-shaped sieve that makes a French sauce silky is a BEEP!
      answer: chinois
      synonyms: [china cap]
      topic: Tools and techniques

  - id: 17
    green:
      question: Hairy and brown outside, white inside, the BEEP! drops from a tropical palm.
      answer: coconut
      note: It can float across the sea and sprout on another beach.
      topic: Fruit and vegetables
    yellow:
      question: "Australia and New Zealand both claim the BEEP! as theirs: a dessert named after a ballerina."
      answer: pavlova
      synonyms: [pav]
      topic: Sweets and cakes
    orange:
      question: Two French sisters gave their name to the upside-down apple tart, tarte BEEP!
      answer: Tatin
      topic: Tales and sayings
    red:
      question: Italians whisk egg yolks and Marsala over hot water into a warm, foamy BEEP!
      answer: zabaglione
      synonyms: [sabayon, zabajone]
      topic: Sweets and cakes

  - id: 18
    green:
      question: Mind your knuckles as you rub the cheese up and down the BEEP!
      answer: grater
      synonyms: [shredder, cheese grater, box grater]
      topic: Tools and techniques
    yellow:
      question: Ukraine’s borscht gets its glorious crimson from BEEP!
      answer: beetroot
      synonyms: [beet, red beet]
      reject: [tomato, red cabbage]
      topic: Fruit and vegetables
    orange:
      question: Pour hot cream over chopped chocolate and stir, and glossy BEEP! appears.
      answer: ganache
      synonyms: [chocolate ganache]
      reject: [fondant, mousse]
      note: In French the word also means a fool.
      topic: Sweets and cakes
    red:
      question: Roll up basil leaves tightly and slice them into fine ribbons, known as a BEEP!
      answer: chiffonade
      reject: [julienne]
      topic: Tools and techniques

  - id: 19
    green:
      question: Crack an egg, and the golden blob in the middle is the BEEP!
      answer: yolk
      synonyms: [egg yolk]
      reject: [white]
      note: Its colour depends on what the hen has been eating.
      topic: Milk and eggs
    yellow:
      question: Toss your stir-fry in a round-bottomed Chinese BEEP! over the fiercest flame you have.
      answer: wok
      topic: Tools and techniques
    orange:
      question: After sweet, sour, salty and bitter comes the fifth taste, named BEEP! in Japan.
      answer: umami
      note: A Tokyo chemist traced it to seaweed broth in the early 1900s.
      topic: Spices and sauces
    red:
      question: Milan tops its braised veal shanks with lemon zest, garlic and parsley, a mix called BEEP!
      answer: gremolata
      topic: Spices and sauces

  - id: 20
    green:
      question: Flatten your pastry by pushing a wooden BEEP! to and fro across it.
      answer: rolling pin
      synonyms: [roller, pin]
      topic: Tools and techniques
    yellow:
      question: In Morocco, stew is ladled over tiny steamed beads of semolina called BEEP!
      answer: couscous
      reject: [rice, bulgur]
      topic: Bread and grains
    orange:
      question: The Owl and the Pussy-cat dined on mince and slices of BEEP!
      answer: quince
      note: They ate it with a runcible spoon, a word Edward Lear made up.
      topic: Tales and sayings
    red:
      question: At French weddings, a tall cone of cream puffs bound with caramel is called a BEEP!
      answer: croquembouche
      synonyms: [pièce montée]
      note: The name means ‘crunch in the mouth’.
      topic: Sweets and cakes

  - id: 21
    green:
      question: Canadians boil the sap of the BEEP! tree to make syrup for their waffles.
      answer: maple
      synonyms: [sugar maple]
      reject: [golden]
      note: It takes about 40 litres of sap to make one of syrup.
      topic: Sweets and cakes
    yellow:
      question: Bread rises because a tiny living fungus called BEEP! fills the dough with gas.
      answer: yeast
      reject: [baking powder, mould]
      topic: Bread and grains
    orange:
      question: Australians dip a square of sponge in chocolate, roll it in coconut and call it a BEEP!
      answer: lamington
      note: It is named after a governor of Queensland.
      topic: Sweets and cakes
    red:
      question: Cape Town’s BEEP! is curried mince baked under a golden layer of savoury custard.
      answer: bobotie
      topic: Dishes

  - id: 22
    special: steal
    green:
      question: Sushi chefs lay slices of fish on little pillows of sticky white BEEP!
      answer: rice
      synonyms: [sushi rice]
      topic: Bread and grains
    yellow:
      question: As the proverb warns, too many cooks spoil the BEEP!
      answer: broth
      synonyms: [soup]
      topic: Tales and sayings
    orange:
      question: Earl Grey tea takes its perfume from the peel of the BEEP!
      answer: bergamot
      synonyms: [bergamot orange]
      reject: [lemon]
      topic: Drinks
    red:
      question: Medieval diners ate off a BEEP! of stale bread instead of a plate.
      answer: trencher
      note: Afterwards it might be given to the poor, gravy and all.
      topic: Tales and sayings

  - id: 23
    green:
      question: Shake cream in a jar for long enough, and you get yellow BEEP! for your bread.
      answer: butter
      reject: [cheese, margarine]
      topic: Milk and eggs
    yellow:
      question: Traditional Italian mozzarella is made with milk from the water BEEP!
      answer: buffalo
      reject: [bison, cow]
      topic: Milk and eggs
    orange:
      question: Bake Parisian almond shells, sandwich them in pastel pairs, and sell your BEEP! by the box.
      answer: macarons
      synonyms: [macaroons]
      reject: [meringues]
      topic: Sweets and cakes
    red:
      question: Lebanese cooks sprinkle fattoush with sour, wine-red BEEP! ground from dried berries.
      answer: sumac
      reject: [za’atar, paprika]
      note: It belongs to the same plant family as the mango and the cashew.
      topic: Spices and sauces

  - id: 24
    green:
      question: Chips, mash and hash browns all start life underground as BEEP!
      answer: potatoes
      synonyms: [spuds, taters]
      note: They were first farmed high in the Andes.
      topic: Fruit and vegetables
    yellow:
      question: Set soya milk, press it into soft white blocks, and dinner is BEEP!
      answer: tofu
      synonyms: [bean curd, doufu]
      reject: [tempeh, paneer]
      topic: Fruit and vegetables
    orange:
      question: Argentines top steak with a sauce of parsley, garlic, oil and vinegar called BEEP!
      answer: chimichurri
      reject: [pesto, salsa verde]
      topic: Spices and sauces
    red:
      question: Cut a circle of baking paper, lay it on your poaching pears, and you have made a BEEP!
      answer: cartouche
      note: The same word names the oval around a pharaoh’s name.
      topic: Tools and techniques

  - id: 25
    green:
      question: Paddington Bear keeps a BEEP! sandwich under his hat for emergencies.
      answer: marmalade
      synonyms: [orange marmalade]
      reject: [jam, honey]
      note: The word comes from the Portuguese for quince.
      topic: Tales and sayings
    yellow:
      question: No hummus without BEEP! to mash with the tahini, lemon and garlic!
      answer: chickpeas
      synonyms: [garbanzos, garbanzo beans]
      reject: [lentils]
      topic: Fruit and vegetables
    orange:
      question: Simmer lobster shells, strain, add cream, and serve your velvety BEEP! in the best soup bowls.
      answer: bisque
      synonyms: [lobster bisque]
      reject: [chowder]
      topic: Dishes
    red:
      question: A pinch of BEEP! smells dreadful in the jar, but Indian cooks know this resin turns mellow in hot oil.
      answer: asafoetida
      synonyms: [hing]
      note: One of its old English names is devil’s dung.
      topic: Spices and sauces

  - id: 26
    green:
      question: Make a wish, take a deep breath and blow out all the birthday BEEP!
      answer: candles
      topic: Sweets and cakes
    yellow:
      question: Slice open a leathery red BEEP! and hundreds of juicy seeds gleam like rubies.
      answer: pomegranate
      reject: [passion fruit, fig]
      note: The hand grenade is named after it.
      topic: Fruit and vegetables
    orange:
      question: Before the filling goes in, weigh down your pastry case with beans and bake it BEEP!
      answer: blind
      synonyms: [blind bake, bake blind]
      topic: Tools and techniques
    red:
      question: Argentines sip maté tea from a gourd, through a metal straw called a BEEP!
      answer: bombilla
      topic: Drinks

  - id: 27
    green:
      question: Goldilocks found one bowl of BEEP! too hot, one too cold and one just right.
      answer: porridge
      synonyms: [oatmeal]
      topic: Tales and sayings
    yellow:
      question: On Burns Night, a piper leads the BEEP! to the table and someone reads it a poem.
      answer: haggis
      topic: Tales and sayings
    orange:
      question: For a shiny bar that snaps, you must BEEP! your chocolate by careful warming and cooling.
      answer: temper
      topic: Tools and techniques
    red:
      question: "Don’t pour away the liquid from the chickpea tin: this BEEP! whips up like egg white."
      answer: aquafaba
      note: The name is simply Latin for water and bean, stuck together.
      topic: Fruit and vegetables

  - id: 28
    special: race
    green:
      question: Jack swapped the family cow for a handful of magic BEEP!
      answer: beans
      topic: Tales and sayings
    yellow:
      question: It is the BEEP! in your morning espresso that wakes you up.
      answer: caffeine
      note: Some flowers put it in their nectar, and bees remember them better.
      topic: Drinks
    orange:
      question: New England’s thick, milky BEEP! is full of clams and potatoes.
      answer: chowder
      synonyms: [clam chowder]
      reject: [bisque]
      topic: Dishes
    red:
      question: Calabria’s fiery red BEEP! is a salami so soft that you spread it.
      answer: nduja
      topic: Meat and fish

  - id: 29
    green:
      question: Chop a big, round, raw BEEP! and you may cry, though nothing sad has happened.
      answer: onion
      topic: Fruit and vegetables
    yellow:
      question: Crumble salty white BEEP! over tomatoes and olives, and the salad turns Greek.
      answer: feta
      synonyms: [feta cheese]
      topic: Milk and eggs
    orange:
      question: Cut carrots into fine matchsticks and a French chef will call them BEEP!
      answer: julienne
      synonyms: [allumettes]
      reject: [brunoise, batons]
      topic: Tools and techniques
    red:
      question: Ethiopians eat their stews off a huge, spongy, sour flatbread called BEEP!
      answer: injera
      synonyms: [enjera]
      note: It serves as plate, cutlery and dinner all at once.
      topic: Bread and grains

  - id: 30
    green:
      question: Long, yellow and curved, the BEEP! comes in its own easy-peel wrapper.
      answer: banana
      note: To a botanist, it is a berry.
      topic: Fruit and vegetables
    yellow:
      question: Variety, so the saying goes, is the BEEP! of life.
      answer: spice
      topic: Tales and sayings
    orange:
      question: Romans make spaghetti BEEP! with egg, cheese and cured pork, and frown at cream.
      answer: carbonara
      synonyms: [alla carbonara]
      reject: [amatriciana]
      topic: Dishes
    red:
      question: Sake, miso and soy sauce all begin with a helpful mould that the Japanese call BEEP!
      answer: koji
      synonyms: [Aspergillus oryzae, koji-kin]
      topic: Bread and grains

  - id: 31
    green:
      question: Open the door of the BEEP! and a little light shows you the milk keeping cool.
      answer: fridge
      synonyms: [refrigerator, icebox]
      reject: [freezer]
      topic: Tools and techniques
    yellow:
      question: Dogs with clever noses sniff out the costly BEEP! hiding among the roots of an oak.
      answer: truffle
      synonyms: [black truffle]
      reject: [mushroom, acorn]
      note: Pigs find them too, but tend to eat the prize.
      topic: Fruit and vegetables
    orange:
      question: Hanoi wakes up to steaming bowls of BEEP! with its rice noodles, beef and fragrant broth.
      answer: pho
      synonyms: [pho bo]
      reject: [ramen, laksa]
      topic: Dishes
    red:
      question: Wrapped in a papery husk, the tart green BEEP! is the heart of Mexico’s salsa verde.
      answer: tomatillo
      synonyms: [husk tomato]
      topic: Fruit and vegetables

  - id: 32
    green:
      question: New Zealanders share a nickname with the fuzzy brown BEEP! that is bright green inside.
      answer: kiwi
      synonyms: [kiwi fruit, Chinese gooseberry]
      note: The fruit first came from China.
      topic: Fruit and vegetables
    yellow:
      question: Whisk oil into egg yolk, drip by drip, and it thickens into cold, creamy BEEP!
      answer: mayonnaise
      synonyms: [mayo]
      reject: [hollandaise]
      topic: Spices and sauces
    orange:
      question: Paprika turns the Spanish sausage BEEP! red, along with everything fried beside it.
      answer: chorizo
      synonyms: [chorizo sausage]
      topic: Meat and fish
    red:
      question: Bordeaux bakes the BEEP! in a fluted copper mould until it is dark outside and custardy within.
      answer: canelé
      topic: Sweets and cakes

  - id: 33
    green:
      question: Boil raspberries with sugar and you can fill jars with BEEP! to spread on your scones.
      answer: jam
      synonyms: [preserve, conserve, jelly, raspberry jam]
      reject: [marmalade]
      topic: Sweets and cakes
    yellow:
      question: Flaky, buttery and curved like the new moon, the BEEP! leaves crumbs all over Paris.
      answer: croissant
      reject: [brioche, baguette]
      topic: Bread and grains
    orange:
      question: Cheesemakers stir in a few drops of BEEP! to make the milk set into curds.
      answer: rennet
      synonyms: [rennin, chymosin]
      reject: [whey]
      note: Some Portuguese cheeses are set with thistle flowers instead.
      topic: Milk and eggs
    red:
      question: Korea’s bibimbap gets its kick from a sticky red paste of fermented chilli called BEEP!
      answer: gochujang
      reject: [doenjang, gochugaru]
      topic: Spices and sauces

  - id: 34
    special: steal
    green:
      question: Lick your cold, milky scoop of BEEP! before it drips down the cone.
      answer: ice cream
      synonyms: [gelato]
      reject: [ice lolly]
      topic: Sweets and cakes
    yellow:
      question: Little fried cubes of bread called BEEP! bob about on top of the soup.
      answer: croutons
      synonyms: [sippets]
      topic: Bread and grains
    orange:
      question: Tiramisu gets its richness from a tub of BEEP! cheese.
      answer: mascarpone
      reject: [ricotta]
      topic: Milk and eggs
    red:
      question: The burn of a chilli comes from a chemical called BEEP!
      answer: capsaicin
      reject: [capsicum, piperine]
      note: It sets off the same nerve sensors as real heat.
      topic: Spices and sauces

  - id: 35
    green:
      question: Shaped like a little umbrella, the BEEP! on your pizza is a fungus, not a plant.
      answer: mushroom
      reject: [toadstool]
      note: Fungi are more closely related to animals than to plants.
      topic: Fruit and vegetables
    yellow:
      question: Pink-fleshed BEEP! leap up waterfalls, and often end up smoked in thin slices.
      answer: salmon
      topic: Meat and fish
    orange:
      question: Slippery green pods of BEEP! thicken a gumbo, and are also called ladies’ fingers.
      answer: okra
      synonyms: [bhindi]
      topic: Fruit and vegetables
    red:
      question: Turn your matchsticks of carrot and cut again for the very fine dice called BEEP!
      answer: brunoise
      reject: [macédoine, julienne]
      topic: Tools and techniques

  - id: 36
    green:
      question: Shaped like a boot, BEEP! is the home of lasagne and ravioli.
      answer: Italy
      topic: Tales and sayings
    yellow:
      question: Stuff your pitta with salad and the crunchy fried chickpea balls called BEEP!
      answer: falafel
      topic: Dishes
    orange:
      question: Peppercorns from China’s BEEP! province leave your lips tingling and numb.
      answer: Sichuan
      synonyms: [Szechwan]
      topic: Spices and sauces
    red:
      question: Crimson sweets may owe their colour to BEEP! made from insects that live on cactus.
      answer: cochineal
      synonyms: [carmine, E120]
      reject: [annatto]
      note: The Aztecs collected it as tribute.
      topic: Sweets and cakes

  - id: 37
    green:
      question: Cheddar, Brie and Edam are all kinds of BEEP! that a mouse might fancy.
      answer: cheese
      topic: Milk and eggs
    yellow:
      question: Salted sturgeon eggs are served by the tiny, costly spoonful as BEEP!
      answer: caviar
      reject: [roe]
      topic: Meat and fish
    orange:
      question: Each crème brûlée is baked in its own little ribbed dish, called a BEEP!
      answer: ramekin
      synonyms: [ramekin dish]
      topic: Tools and techniques
    red:
      question: Hot cream, sugar and lemon juice set into a dessert named BEEP! after an old bedtime drink.
      answer: posset
      synonyms: [lemon posset]
      reject: [syllabub]
      note: Lady Macbeth uses the drink to drug the guards.
      topic: Sweets and cakes

  - id: 38
    green:
      question: Desert travellers in the Sahara drink the milk of the humped BEEP! they ride.
      answer: camel
      synonyms: [dromedary]
      note: Its hump stores fat, not water.
      topic: Milk and eggs
    yellow:
      question: Black, chewy BEEP! is made from a root, and Finns like theirs salty.
      answer: liquorice
      reject: [aniseed]
      topic: Sweets and cakes
    orange:
      question: Roll potato dumplings down a fork to give your Italian BEEP! ridges that hold the sauce.
      answer: gnocchi
      topic: Bread and grains
    red:
      question: A raft of egg whites traps every speck, leaving a crystal-clear soup called BEEP!
      answer: consommé
      reject: [bouillon]
      topic: Dishes

  - id: 39
    green:
      question: Toss lettuce, cucumber and tomato with a little dressing to make a crisp BEEP!
      answer: salad
      synonyms: [green salad, side salad]
      topic: Fruit and vegetables
    yellow:
      question: Salty, dark BEEP! sauce is brewed from beans and stands on tables across China and Japan.
      answer: soy
      synonyms: [soya, shoyu]
      reject: [oyster, fish]
      topic: Spices and sauces
    orange:
      question: Beat veal thin, crumb it and fry it, and Vienna will recognise its Wiener BEEP!
      answer: schnitzel
      topic: Meat and fish
    red:
      question: Whisk whole eggs and sugar over heat for a BEEP! sponge, named after an Italian port.
      answer: génoise
      synonyms: [Genoese, Genoa]
      reject: [Victoria]
      topic: Sweets and cakes

  - id: 40
    green:
      question: Fried, sugary and with a hole in the middle, a ring BEEP! makes you lick your lips.
      answer: doughnut
      topic: Sweets and cakes
    yellow:
      question: Friendly bacteria turn warm milk into thick, tangy BEEP! for your breakfast pot.
      answer: yoghurt
      topic: Milk and eggs
    orange:
      question: Sticky brown pods of BEEP! bring sourness to pad Thai and Worcestershire sauce.
      answer: tamarind
      note: Its name is Arabic for ‘Indian date’.
      topic: Spices and sauces
    red:
      question: Wheat picked green and roasted over a fire becomes smoky BEEP! in the Levant.
      answer: freekeh
      synonyms: [farik]
      reject: [bulgur]
      topic: Bread and grains

  - id: 41
    special: race
    green:
      question: Apple crumble loves to swim in a pool of warm yellow BEEP!
      answer: custard
      synonyms: [crème anglaise]
      reject: [cream]
      topic: Sweets and cakes
    yellow:
      question: Dry a plum and it comes back as a dark, wrinkled BEEP!
      answer: prune
      reject: [raisin, date]
      topic: Fruit and vegetables
    orange:
      question: Milk, butter and flour make the white sauce that the French call BEEP!
      answer: béchamel
      synonyms: [béchamel sauce, sauce béchamel]
      reject: [velouté, Mornay]
      topic: Spices and sauces
    red:
      question: Beat lemon and egg into hot chicken broth for the silky Greek soup BEEP!
      answer: avgolemono
      topic: Dishes

  - id: 42
    green:
      question: Cooks stir-fry the young shoots of BEEP! and giant pandas munch it all day long.
      answer: bamboo
      reject: [eucalyptus]
      note: It is a giant kind of grass.
      topic: Fruit and vegetables
    yellow:
      question: Leave meat to BEEP! overnight in oil, lemon and herbs, and it takes on their flavour.
      answer: marinate
      synonyms: [marinade, steep, soak]
      reject: [baste]
      topic: Tools and techniques
    orange:
      question: One shell-shaped BEEP! dipped in tea sets Proust’s narrator remembering for seven volumes.
      answer: madeleine
      topic: Tales and sayings
    red:
      question: Louisiana smothers crawfish in a thick sauce and gives the dish the French name BEEP!
      answer: étouffée
      synonyms: [crawfish étouffée]
      reject: [gumbo, jambalaya]
      topic: Spices and sauces

  - id: 43
    green:
      question: Stack a round beef patty in a bun with lettuce and pickles, and you have built a BEEP!
      answer: burger
      synonyms: [hamburger, beefburger, cheeseburger]
      topic: Meat and fish
    yellow:
      question: A film about a rat who cooks is named after the French vegetable stew BEEP!
      answer: ratatouille
      topic: Dishes
    orange:
      question: Eggs served on a bed of spinach are called eggs BEEP! after an Italian city.
      answer: Florentine
      reject: [Benedict]
      topic: Dishes
    red:
      question: Indian sweets get a toffee flavour from golden lumps of unrefined cane sugar called BEEP!
      answer: jaggery
      synonyms: [gur, gud]
      topic: Sweets and cakes

  - id: 44
    green:
      question: Hard, round and sweet, a BEEP! is made to be licked on the end of its stick.
      answer: lollipop
      synonyms: [lolly, sucker]
      topic: Sweets and cakes
    yellow:
      question: "Push it, fold it, turn it: you must BEEP! bread dough for ten minutes to make it stretchy."
      answer: knead
      reject: [roll]
      topic: Tools and techniques
    orange:
      question: A Japanese packed lunch is arranged like a picture in a BEEP! box.
      answer: bento
      topic: Dishes
    red:
      question: Chillies are ranked for heat on the BEEP! scale, devised by an American pharmacist.
      answer: Scoville
      topic: Spices and sauces

  - id: 45
    green:
      question: Polly put the BEEP! on, we’ll all have tea.
      answer: kettle
      reject: [teapot]
      topic: Tales and sayings
    yellow:
      question: In Spain you can make a whole meal of little BEEP! while hopping from bar to bar.
      answer: tapas
      synonyms: [pintxos]
      reject: [meze]
      note: The word means ‘lids’.
      topic: Dishes
    orange:
      question: Simmer sweetened milk for hours to make the caramel spread that Argentines call BEEP!
      answer: dulce de leche
      synonyms: [manjar, arequipe, doce de leite]
      reject: [condensed milk]
      topic: Sweets and cakes
    red:
      question: Ethiopia’s chicken stew, doro wat, glows red with a spice blend called BEEP!
      answer: berbere
      reject: [harissa]
      topic: Spices and sauces

  - id: 46
    green:
      question: In the song, the teddy bears all go down to the woods to have their BEEP!
      answer: picnic
      synonyms: [teddy bears’ picnic]
      topic: Tales and sayings
    yellow:
      question: One egg from an African BEEP! makes as much omelette as two dozen from a hen.
      answer: ostrich
      reject: [emu]
      topic: Milk and eggs
    orange:
      question: "Grate a hard brown BEEP! over rice pudding: it once came from the tiny Banda Islands."
      answer: nutmeg
      reject: [cinnamon, cloves]
      topic: Spices and sauces
    red:
      question: Inside a beef Wellington, the layer of finely chopped, cooked mushrooms is the BEEP!
      answer: duxelles
      reject: [pâté]
      topic: Fruit and vegetables

  - id: 47
    special: steal
    green:
      question: The miller grinds wheat into soft white BEEP! for the baker.
      answer: flour
      reject: [dough]
      topic: Bread and grains
    yellow:
      question: Extra virgin oil comes from crushing the fruit of the BEEP! tree.
      answer: olive
      note: Straight from the tree, the fruit is far too bitter to eat.
      topic: Fruit and vegetables
    orange:
      question: Slice potatoes thinly and bake them in garlicky cream for gratin BEEP!
      answer: dauphinois
      reject: [boulangère]
      topic: Dishes
    red:
      question: Stir grated Gruyère into a béchamel and it becomes sauce BEEP!
      answer: Mornay
      synonyms: [Mornay sauce]
      reject: [soubise]
      topic: Spices and sauces

  - id: 48
    green:
      question: Popeye the sailor gulps down a tin of BEEP! whenever he needs big muscles.
      answer: spinach
      reject: [cabbage]
      topic: Tales and sayings
    yellow:
      question: Chilli con carne is dotted with red beans named after the BEEP! for their shape.
      answer: kidney
      synonyms: [kidney beans]
      topic: Fruit and vegetables
    orange:
      question: Gently BEEP! in the whisked egg whites with a figure of eight, so as not to lose the air.
      answer: fold
      reject: [beat, stir]
      topic: Tools and techniques
    red:
      question: Mumbai’s BEEP! carry thousands of home-cooked lunches to offices by bicycle and train.
      answer: dabbawalas
      synonyms: [tiffin wallahs]
      topic: Tales and sayings

  - id: 49
    green:
      question: Peas and fish fingers stay rock hard for months in the icy drawers of the BEEP!
      answer: freezer
      synonyms: [deep freeze]
      reject: [fridge]
      topic: Tools and techniques
    yellow:
      question: Calamari may look like onion rings, but inside the batter is BEEP!
      answer: squid
      reject: [octopus]
      topic: Meat and fish
    orange:
      question: Keep the potatoes hopping in a little hot fat to BEEP! them, from the French for ‘jump’.
      answer: sauté
      topic: Tools and techniques
    red:
      question: In Puglia, a flick of the thumb shapes pasta into the ‘little ears’ known as BEEP!
      answer: orecchiette
      reject: [conchiglie]
      topic: Bread and grains

  - id: 50
    green:
      question: Pinch your BEEP! shut while you chew, and food seems to lose its flavour.
      answer: nose
      synonyms: [nostrils]
      topic: Tools and techniques
    yellow:
      question: Sheets of pasta, meat sauce and white sauce take turns in a dish of BEEP!
      answer: lasagne
      reject: [cannelloni]
      topic: Dishes
    orange:
      question: Spiky and enormous, the BEEP! smells so strong that Singapore bans it from trains.
      answer: durian
      reject: [jackfruit]
      topic: Fruit and vegetables
    red:
      question: Burgundy welcomes its guests with warm little cheese choux puffs called BEEP!
      answer: gougères
      reject: [profiteroles]
      topic: Bread and grains

  - id: 51
    green:
      question: Leaves picked on the hills of India and Kenya end up in a nice hot cup of BEEP!
      answer: tea
      synonyms: [chai]
      reject: [coffee]
      note: The green and black kinds come from the very same plant.
      topic: Drinks
    yellow:
      question: A clue that leads the detective astray is a red BEEP!
      answer: herring
      topic: Tales and sayings
    orange:
      question: Oaty BEEP! biscuits are named after the soldiers of Australia and New Zealand.
      answer: Anzac
      topic: Tales and sayings
    red:
      question: Hang salted yoghurt in a cloth overnight and wake up to thick Lebanese BEEP!
      answer: labneh
      topic: Milk and eggs

  - id: 52
    green:
      question: Prickly outside and sweet yellow inside, the tropical BEEP! wears a crown of spiky leaves.
      answer: pineapple
      note: A plant can take two years to produce its first fruit.
      topic: Fruit and vegetables
    yellow:
      question: Ice cream survives a hot oven under its coat of meringue in a baked BEEP!
      answer: Alaska
      topic: Sweets and cakes
    orange:
      question: Ireland mashes potatoes with kale or cabbage and calls the result BEEP!
      answer: colcannon
      reject: [champ, bubble and squeak]
      topic: Dishes
    red:
      question: Tiny as poppy seeds, the grains of BEEP! are ground for Ethiopia’s spongy flatbread.
      answer: teff
      reject: [millet]
      topic: Bread and grains

  - id: 53
    special: race
    green:
      question: Yellow BEEP! grows on a cob, and you nibble it off row by row.
      answer: sweetcorn
      synonyms: [corn, maize, corn on the cob]
      note: A cob nearly always has an even number of rows.
      topic: Fruit and vegetables
    yellow:
      question: Minced lamb under a roof of mashed potato makes BEEP! pie.
      answer: shepherd’s
      reject: [cottage]
      topic: Dishes
    orange:
      question: Italy’s best dried pasta is made from hard BEEP! wheat.
      answer: durum
      reject: [spelt]
      topic: Bread and grains
    red:
      question: The twisted white cord that holds an egg yolk in place is the BEEP!
      answer: chalaza
      reject: [albumen]
      topic: Milk and eggs

  - id: 54
    green:
      question: Peel a juicy BEEP! and you hold the fruit that named a colour of the rainbow.
      answer: orange
      reject: [tangerine]
      note: In English, the fruit had the name long before the colour did.
      topic: Fruit and vegetables
    yellow:
      question: Soften leaves of BEEP! in cold water, and they will set your panna cotta with a wobble.
      answer: gelatine
      reject: [pectin]
      topic: Sweets and cakes
    orange:
      question: Take away the rice, and those perfect slices of raw fish are not sushi but BEEP!
      answer: sashimi
      reject: [nigiri]
      topic: Meat and fish
    red:
      question: French chefs rub a purée smooth through a drum-shaped sieve called a BEEP!
      answer: tamis
      synonyms: [tammy]
      reject: [chinois]
      topic: Tools and techniques

  - id: 55
    green:
      question: The BEEP! says gobble, gobble, and is not at all fond of Thanksgiving.
      answer: turkey
      reject: [goose, chicken]
      topic: Meat and fish
    yellow:
      question: A Muslim family will look for a butcher whose meat is BEEP!
      answer: halal
      reject: [kosher]
      note: The word is Arabic for ‘permitted’.
      topic: Meat and fish
    orange:
      question: Indonesia’s little grilled skewers with peanut sauce are known as BEEP!
      answer: satay
      synonyms: [sate, chicken satay]
      topic: Meat and fish
    red:
      question: Fez is proud of its BEEP! with pigeon inside the crisp pastry and cinnamon sugar on top.
      answer: pastilla
      synonyms: [b’stilla, bisteeya]
      topic: Dishes

  - id: 56
    green:
      question: At the Mid-Autumn Festival, Chinese families share round cakes and gaze at the full BEEP!
      answer: moon
      topic: Tales and sayings
    yellow:
      question: Eat the pink stalks of BEEP! in a crumble, but never its poisonous leaves.
      answer: rhubarb
      note: In Yorkshire’s dark forcing sheds, it is picked by candlelight.
      topic: Fruit and vegetables
    orange:
      question: In Madrid, ridged sticks of fried dough called BEEP! are dunked in thick hot chocolate.
      answer: churros
      topic: Sweets and cakes
    red:
      question: Fur traders crossed Canada on dried bison meat pounded with fat, known as BEEP!
      answer: pemmican
      reject: [jerky]
      topic: Meat and fish

  - id: 57
    green:
      question: On a sunny day, Australians light the BEEP! and sizzle sausages outdoors.
      answer: barbecue
      synonyms: [barbie, grill]
      topic: Tools and techniques
    yellow:
      question: Tiny, brown and fiercely salty, BEEP! are the fish that divide pizza lovers.
      answer: anchovies
      reject: [sardines]
      topic: Meat and fish
    orange:
      question: Quebec buries its chips under cheese curds and gravy and calls it BEEP!
      answer: poutine
      topic: Dishes
    red:
      question: Shavings of dried, smoked tuna called BEEP! seem to dance on hot Japanese food.
      answer: katsuobushi
      synonyms: [bonito, bonito flakes]
      topic: Meat and fish

  - id: 58
    green:
      question: The crisp brown outside of a loaf is the BEEP! that fussy eaters leave on the plate.
      answer: crust
      topic: Bread and grains
    yellow:
      question: Roast beef’s puffy batter companion is BEEP! pudding.
      answer: Yorkshire
      topic: Dishes
    orange:
      question: Sicilians fry stuffed balls of rice and call them BEEP! because they look like little oranges.
      answer: arancini
      reject: [supplì]
      topic: Dishes
    red:
      question: A ripe banana gives off BEEP! gas, which hurries along the rest of the fruit bowl.
      answer: ethylene
      synonyms: [ethene]
      topic: Fruit and vegetables

  - id: 59
    green:
      question: Slurp! That is the sound of the last of your milkshake going up the BEEP!
      answer: straw
      synonyms: [drinking straw]
      topic: Drinks
    yellow:
      question: Ground from a root, BEEP! turns your curry bright yellow, and your tablecloth too.
      answer: turmeric
      synonyms: [haldi]
      reject: [saffron, cumin]
      topic: Spices and sauces
    orange:
      question: South Africans air-dry beef with vinegar and coriander to make chewy BEEP!
      answer: biltong
      reject: [jerky]
      topic: Meat and fish
    red:
      question: A French baker slashes the loaf with a razor on a handle, known as a BEEP!
      answer: lame
      synonyms: [grignette]
      reject: [peel]
      topic: Tools and techniques

  - id: 60
    special: steal
    green:
      question: Heat a pan of water to 100 degrees Celsius, and big bubbles show that it has begun to BEEP!
      answer: boil
      reject: [simmer]
      note: On top of Everest it happens at about 70 degrees.
      topic: Tools and techniques
    yellow:
      question: Eggs, cream and bacon in a pastry case make a BEEP! Lorraine.
      answer: quiche
      topic: Dishes
    orange:
      question: Bruise a woody stalk of BEEP! to give Thai soup its citrus scent.
      answer: lemongrass
      reject: [galangal]
      topic: Spices and sauces
    red:
      question: Neither sugary nor baked, BEEP! are the thymus or pancreas of a calf.
      answer: sweetbreads
      synonyms: [ris de veau]
      reject: [sweetmeats]
      topic: Meat and fish

  - id: 61
    green:
      question: Round and round goes the plate, then ping! The BEEP! has warmed your dinner.
      answer: microwave
      synonyms: [microwave oven]
      note: The idea came from engineers working on radar.
      topic: Tools and techniques
    yellow:
      question: Turn down the heat and let the stew BEEP! with just a lazy bubble now and then.
      answer: simmer
      reject: [boil]
      topic: Tools and techniques
    orange:
      question: The buttery BEEP! nut is an Australian native, with a shell that defeats most crackers.
      answer: macadamia
      topic: Fruit and vegetables
    red:
      question: Sizzle whole spices in hot ghee, pour this BEEP! over the dal, and listen to it hiss.
      answer: tadka
      synonyms: [tarka, tempering, chaunk, baghar]
      reject: [masala]
      topic: Tools and techniques

  - id: 62
    green:
      question: One bite of a poisoned BEEP! sent Snow White into a deep sleep.
      answer: apple
      topic: Tales and sayings
    yellow:
      question: Mexicans pat maize dough into a thin, round BEEP! to wrap around almost anything.
      answer: tortilla
      synonyms: [corn tortilla]
      reject: [taco]
      topic: Bread and grains
    orange:
      question: Seal food in a bag, give it a long warm bath, and you are cooking BEEP!
      answer: sous vide
      note: It is French for ‘under vacuum’.
      topic: Tools and techniques
    red:
      question: Trees on the Greek island of Chios weep tears of BEEP! resin, used in sweets and for chewing.
      answer: mastic
      synonyms: [mastiha]
      topic: Spices and sauces

  - id: 63
    green:
      question: Salt’s partner on the table is ground black BEEP! that can make you sneeze.
      answer: pepper
      synonyms: [peppercorns]
      topic: Spices and sauces
    yellow:
      question: A spicy tomato dip and a Latin dance share the name BEEP!
      answer: salsa
      note: It is simply the Spanish word for sauce.
      topic: Spices and sauces
    orange:
      question: Grind sesame seeds to a smooth, runny paste and you have a jar of BEEP!
      answer: tahini
      reject: [hummus]
      topic: Spices and sauces
    red:
      question: "Mix just flour and water, then let them rest: bakers call this pause the BEEP!"
      answer: autolyse
      reject: [proof]
      topic: Tools and techniques

  - id: 64
    green:
      question: Beat air into cream by hand with the wire loops of a BEEP!
      answer: whisk
      synonyms: [balloon whisk, hand whisk, beater, egg beater]
      topic: Tools and techniques
    yellow:
      question: Italians drink a frothy BEEP! at breakfast, a coffee named after friars in brown hoods.
      answer: cappuccino
      reject: [latte]
      topic: Drinks
    orange:
      question: Stir a spoonful of fermented soya bean paste into stock for Japan’s everyday BEEP! soup.
      answer: miso
      topic: Dishes
    red:
      question: With a flourish, the waiter lifts the silver BEEP! that hides your dinner under its dome.
      answer: cloche
      note: It is the French word for a bell.
      topic: Tools and techniques

  - id: 65
    green:
      question: The finishing touch to a sundae is a shiny red BEEP! on top.
      answer: cherry
      synonyms: [glacé cherry, maraschino cherry, cocktail cherry]
      topic: Sweets and cakes
    yellow:
      question: Roasted, the glossy brown BEEP! is sold in paper bags on winter street corners.
      answer: chestnut
      synonyms: [sweet chestnut]
      topic: Fruit and vegetables
    orange:
      question: Irish soda bread rises when the bicarbonate meets tangy BEEP! left over from the churn.
      answer: buttermilk
      reject: [whey]
      topic: Milk and eggs
    red:
      question: Shanghai’s steamed dumplings with scalding broth inside are known in Chinese as BEEP!
      answer: xiaolongbao
      synonyms: [soup dumplings]
      reject: [wontons]
      note: The soup goes in as cubes of cold jelly.
      topic: Dishes

  - id: 66
    special: race
    green:
      question: Ketchup gets its red colour from heaps of ripe BEEP!
      answer: tomatoes
      topic: Fruit and vegetables
    yellow:
      question: Florida’s famous pie is sharp with the juice of the Key BEEP!
      answer: lime
      topic: Fruit and vegetables
    orange:
      question: Swedes cure salmon with salt, sugar and dill to make BEEP!
      answer: gravlax
      synonyms: [gravadlax]
      note: The name means ‘buried salmon’.
      topic: Meat and fish
    red:
      question: A Korean meal arrives with a fleet of little side dishes known as BEEP!
      answer: banchan
      synonyms: [panchan]
      topic: Dishes

  - id: 67
    green:
      question: A cookery book gives you a BEEP! for each dish, to tell you how to make it.
      answer: recipe
      synonyms: [method]
      reject: [menu]
      note: It is Latin for ‘take’, the first word of old prescriptions.
      topic: Tools and techniques
    yellow:
      question: Sticky brown BEEP! from desert palms are the traditional way to break the Ramadan fast.
      answer: dates
      topic: Fruit and vegetables
    orange:
      question: Shake three parts oil with one part something sharp for the dressing the French call BEEP!
      answer: vinaigrette
      topic: Spices and sauces
    red:
      question: A restaurant’s fierce overhead grill is named after the fire-dwelling BEEP! of legend.
      answer: salamander
      reject: [phoenix, dragon]
      topic: Tools and techniques

  - id: 68
    green:
      question: In Japan it is fine to slurp the long, wiggly BEEP! from your bowl of ramen.
      answer: noodles
      topic: Bread and grains
    yellow:
      question: Food that follows Jewish dietary law is called BEEP!
      answer: kosher
      reject: [halal]
      topic: Dishes
    orange:
      question: Milan’s tall, domed BEEP! is dotted with raisins and candied peel for Christmas.
      answer: panettone
      reject: [pandoro, stollen]
      note: It is hung upside down to cool, so that it does not sink.
      topic: Sweets and cakes
    red:
      question: Soaking maize in limewater before grinding it for tortillas is known as BEEP!
      answer: nixtamalisation
      synonyms: [nixtamalising]
      topic: Tools and techniques

  - id: 69
    green:
      question: Roald Dahl’s James crossed the ocean aboard a giant BEEP!
      answer: peach
      topic: Tales and sayings
    yellow:
      question: Twisted into a knot and studded with salt, the BEEP! hangs outside German bakeries.
      answer: pretzel
      synonyms: [brezel]
      topic: Bread and grains
    orange:
      question: Apples, celery and walnuts meet in a salad named after New York’s BEEP! hotel.
      answer: Waldorf
      synonyms: [Waldorf-Astoria, Waldorf salad]
      topic: Tales and sayings
    red:
      question: Nigerian street grills sell skewers of beef BEEP! dusted with peanuts and chilli.
      answer: suya
      synonyms: [tsire]
      topic: Meat and fish

  - id: 70
    green:
      question: Before it is baked, bread is a soft, stretchy lump of BEEP!
      answer: dough
      reject: [batter, pastry]
      topic: Bread and grains
    yellow:
      question: Passengers on a crowded train are packed like BEEP! in a tin.
      answer: sardines
      reject: [anchovies]
      topic: Tales and sayings
    orange:
      question: Pickled flower buds called BEEP! give tartare sauce its salty little surprises.
      answer: capers
      topic: Spices and sauces
    red:
      question: Dusted in flour and fried in butter, sole BEEP! is cooked in the style of the miller’s wife.
      answer: meunière
      synonyms: [à la meunière]
      topic: Tools and techniques

  - id: 71
    green:
      question: Dark green BEEP! looks like a forest of tiny trees on your dinner plate.
      answer: broccoli
      synonyms: [calabrese]
      reject: [cauliflower]
      note: Each little tree is a bunch of unopened flower buds.
      topic: Fruit and vegetables
    yellow:
      question: The French city of Dijon is famous for putting the heat into BEEP!
      answer: mustard
      topic: Spices and sauces
    orange:
      question: A spoonful of Tunisia’s fiery red BEEP! paste wakes up any bowl of couscous.
      answer: harissa
      topic: Spices and sauces
    red:
      question: Slow cooking melts the tough protein BEEP! in a shin of beef into silky gelatine.
      answer: collagen
      reject: [elastin]
      topic: Meat and fish

  - id: 72
    special: steal
    green:
      question: Humpty Dumpty is usually drawn as a big BEEP! sitting on a wall.
      answer: egg
      topic: Tales and sayings
    yellow:
      question: Grind your spices the old way, in a stone mortar with a BEEP!
      answer: pestle
      topic: Tools and techniques
    orange:
      question: Every half hour, BEEP! the turkey by spooning its own juices over it.
      answer: baste
      topic: Tools and techniques
    red:
      question: New Zealanders roast sweet potato under its Māori name of BEEP!
      answer: kumara
      reject: [taro, yam]
      note: This American plant reached Polynesia long before Europeans did.
      topic: Fruit and vegetables

  - id: 73
    green:
      question: Hansel dropped a trail of BEEP! through the forest, but the birds ate them all.
      answer: breadcrumbs
      synonyms: [crumbs, bread]
      reject: [pebbles]
      topic: Tales and sayings
    yellow:
      question: Knobbly BEEP! brings its warmth to stir-fries, biscuits and a fizzy kind of ale.
      answer: ginger
      synonyms: [root ginger, ginger root]
      topic: Spices and sauces
    orange:
      question: Too much chilli? Reach for India’s cooling yoghurt and cucumber dish, BEEP!
      answer: raita
      reject: [tzatziki]
      topic: Dishes
    red:
      question: The wheel-shaped choux pastry Paris-BEEP! was created in honour of a bicycle race.
      answer: Brest
      topic: Tales and sayings

  - id: 74
    green:
      question: Tall canes from Brazil are crushed to make the BEEP! that sweetens your tea.
      answer: sugar
      topic: Sweets and cakes
    yellow:
      question: Some people adore the green leaves of BEEP! in their salsa, while others taste only soap.
      answer: coriander
      synonyms: [cilantro]
      reject: [parsley]
      topic: Spices and sauces
    orange:
      question: So rich in eggs and butter that it is almost cake, a French BEEP! often wears a topknot.
      answer: brioche
      topic: Bread and grains
    red:
      question: Thicken pale chicken stock with a roux for BEEP! sauce, whose name promises softness.
      answer: velouté
      reject: [béchamel]
      topic: Spices and sauces

  - id: 75
    green:
      question: "Cereal, toast or eggs: whatever you eat first in the morning is your BEEP!"
      answer: breakfast
      synonyms: [brekkie]
      reject: [brunch]
      topic: Dishes
    yellow:
      question: Smother corn chips in melted cheese and jalapeños, and share a plate of BEEP!
      answer: nachos
      reject: [tacos]
      note: They are named after their inventor, Ignacio, by his nickname.
      topic: Dishes
    orange:
      question: Greeks cool their grilled meat with a yoghurt, cucumber and garlic dip called BEEP!
      answer: tzatziki
      reject: [raita]
      topic: Spices and sauces
    red:
      question: Water drops skate about on a very hot pan, riding on their own vapour in the BEEP! effect.
      answer: Leidenfrost
      topic: Tools and techniques

  - id: 76
    green:
      question: Shake flour through the fine mesh of a BEEP! and the lumps stay behind.
      answer: sieve
      synonyms: [sifter, strainer]
      reject: [colander]
      topic: Tools and techniques
    yellow:
      question: Spear a cube of bread and dunk it in a bubbling Swiss pot of cheese BEEP!
      answer: fondue
      reject: [raclette]
      topic: Milk and eggs
    orange:
      question: Cut out the backbone and press the bird flat to BEEP! a chicken for the grill.
      answer: spatchcock
      synonyms: [butterfly]
      reject: [truss]
      topic: Tools and techniques
    red:
      question: One salty pickled plum called BEEP! sits on white rice like the sun on Japan’s flag.
      answer: umeboshi
      topic: Fruit and vegetables

  - id: 77
    green:
      question: There is no use crying over spilt BEEP!
      answer: milk
      topic: Tales and sayings
    yellow:
      question: Bite the corner off a triangular Indian BEEP! and find spiced potato and peas inside.
      answer: samosa
      reject: [bhaji, pakora]
      topic: Dishes
    orange:
      question: The squeaky Cypriot cheese BEEP! can be grilled without melting away.
      answer: halloumi
      synonyms: [halloumi cheese]
      reject: [feta]
      topic: Milk and eggs
    red:
      question: Andean farmers freeze-dry potatoes under the night sky to make BEEP! that keeps for years.
      answer: chuño
      synonyms: [tunta, moraya]
      note: They tread out the water with their feet.
      topic: Fruit and vegetables

  - id: 78
    green:
      question: Roasted beans from Colombia make the dark BEEP! that grown-ups drink to wake up.
      answer: coffee
      synonyms: [espresso]
      reject: [cocoa]
      note: The beans are the seeds of a red, cherry-like fruit.
      topic: Drinks
    yellow:
      question: Serve a cheese BEEP! the moment it leaves the oven, before its puffed-up top sinks.
      answer: soufflé
      topic: Milk and eggs
    orange:
      question: A proper Lebanese BEEP! is a heap of chopped parsley with only a little bulgur.
      answer: tabbouleh
      reject: [fattoush]
      topic: Dishes
    red:
      question: "Rock a two-handled BEEP! over your herbs: its name is Italian for half moon."
      answer: mezzaluna
      topic: Tools and techniques

  - id: 79
    special: race
    green:
      question: Someone who eats cheese and eggs but never meat or fish is a BEEP!
      answer: vegetarian
      synonyms: [veggie, lacto-ovo vegetarian]
      reject: [vegan]
      topic: Dishes
    yellow:
      question: Dark blue in the sea, the big-clawed BEEP! turns scarlet in the pot.
      answer: lobster
      note: It can taste with its legs.
      topic: Meat and fish
    orange:
      question: Hawaii’s bowl of diced raw tuna with soy and sesame is called BEEP!
      answer: poke
      synonyms: [ahi poke, poke bowl]
      topic: Meat and fish
    red:
      question: Medieval cooks soured their sauces with BEEP! pressed from unripe grapes.
      answer: verjuice
      synonyms: [verjus]
      reject: [vinegar]
      topic: Spices and sauces

  - id: 80
    green:
      question: Suck a slice of bright yellow BEEP! and just try not to pull a sour face.
      answer: lemon
      reject: [lime]
      topic: Fruit and vegetables
    yellow:
      question: Red BEEP! look like tiny orange lenses, and cook down into a comforting dal.
      answer: lentils
      synonyms: [split lentils]
      note: The lens is named after them, because of its shape.
      topic: Fruit and vegetables
    orange:
      question: In Mozambique and Portugal, chicken is brushed with hot BEEP! sauce, which says its name twice.
      answer: piri-piri
      synonyms: [peri-peri, pili-pili]
      topic: Spices and sauces
    red:
      question: Georgians bake a boat of bread called BEEP! with a cargo of melted cheese and an egg.
      answer: khachapuri
      synonyms: [Adjaruli, Adjaruli khachapuri]
      topic: Bread and grains

  - id: 81
    green:
      question: Bolognese sauce clings to long, thin BEEP! whose name means ‘little strings’.
      answer: spaghetti
      reject: [macaroni]
      topic: Bread and grains
    yellow:
      question: Dried flower buds that look like little nails, BEEP! are pushed into hams and oranges.
      answer: cloves
      note: The name comes from the French for nail.
      topic: Spices and sauces
    orange:
      question: Drown a scoop of ice cream in hot espresso and order it in Italy as BEEP!
      answer: affogato
      synonyms: [affogato al caffè]
      topic: Sweets and cakes
    red:
      question: In Ghana, boiled cassava and plantain are pounded into stretchy balls of BEEP! to eat with soup.
      answer: fufu
      synonyms: [foofoo]
      reject: [ugali]
      topic: Dishes

  - id: 82
    green:
      question: Tap an egg on the side of the bowl to crack its BEEP!
      answer: shell
      synonyms: [eggshell]
      note: It has thousands of tiny holes that let air through.
      topic: Milk and eggs
    yellow:
      question: Drop a BEEP! leaf into the stew, from the same tree that crowned Roman heroes.
      answer: bay
      synonyms: [laurel, bay laurel]
      topic: Spices and sauces
    orange:
      question: The big, starchy cousin of the banana, BEEP! is fried from Lagos to Havana.
      answer: plantain
      topic: Fruit and vegetables
    red:
      question: Shaped like a gold bar, the little almond cake called a BEEP! sounds as if it works in a bank.
      answer: financier
      reject: [friand]
      topic: Sweets and cakes

  - id: 83
    green:
      question: A real princess can feel one tiny BEEP! through twenty mattresses.
      answer: pea
      topic: Tales and sayings
    yellow:
      question: Spain’s soup of tomato, cucumber and peppers is called BEEP! and is meant to be cold.
      answer: gazpacho
      reject: [minestrone]
      topic: Dishes
    orange:
      question: In Puebla, turkey is served in a dark BEEP! sauce of chillies, nuts and a little chocolate.
      answer: mole
      synonyms: [mole poblano]
      topic: Spices and sauces
    red:
      question: At a sushi counter, the single word BEEP! leaves every choice to the chef.
      answer: omakase
      reject: [kaiseki]
      note: It means ‘I leave it to you’.
      topic: Tools and techniques

  - id: 84
    green:
      question: Brussels BEEP! look like doll’s-house cabbages and turn up for Christmas dinner.
      answer: sprouts
      topic: Fruit and vegetables
    yellow:
      question: Grate only the lemon’s fragrant yellow BEEP! and stop when you reach the white.
      answer: zest
      synonyms: [rind, peel, skin]
      reject: [pith]
      topic: Tools and techniques
    orange:
      question: Japanese cooks keep the batter ice cold so that their BEEP! fries up light and lacy.
      answer: tempura
      note: Portuguese visitors brought the method in the 1500s.
      topic: Tools and techniques
    red:
      question: Catalans dip their charred spring onions in BEEP! sauce, thick with nuts and dried peppers.
      answer: romesco
      synonyms: [salvitxada]
      reject: [romanesco]
      topic: Spices and sauces

  - id: 85
    special: steal
    green:
      question: The herb that makes Moroccan tea smell like toothpaste is BEEP!
      answer: mint
      synonyms: [spearmint, peppermint]
      topic: Spices and sauces
    yellow:
      question: Going from bad to worse is jumping out of the BEEP! and into the fire.
      answer: frying pan
      synonyms: [pan, skillet]
      reject: [saucepan]
      topic: Tales and sayings
    orange:
      question: Baklava is built from dozens of paper-thin sheets of BEEP! pastry.
      answer: filo
      reject: [puff]
      note: The name is Greek for leaf.
      topic: Bread and grains
    red:
      question: Diced onion, carrot and celery make a BEEP! named after a French duke.
      answer: mirepoix
      reject: [soffritto]
      topic: Tales and sayings

  - id: 86
    green:
      question: Chocolate eggs and chocolate bunnies fill the shops in time for BEEP!
      answer: Easter
      synonyms: [Easter Sunday]
      reject: [Christmas]
      topic: Tales and sayings
    yellow:
      question: The BEEP! in wheat makes dough stretchy, yet some bread is sold free of it.
      answer: gluten
      note: The word is Latin for glue.
      topic: Bread and grains
    orange:
      question: Marseille’s fishermen turned their unsold catch into the saffron-scented stew BEEP!
      answer: bouillabaisse
      topic: Meat and fish
    red:
      question: Hawaiians pound cooked taro root into a smooth, purplish paste called BEEP!
      answer: poi
      topic: Fruit and vegetables

  - id: 87
    green:
      question: Red, heart-shaped and freckled with seeds, the BEEP! is Wimbledon’s favourite fruit.
      answer: strawberry
      reject: [raspberry]
      topic: Fruit and vegetables
    yellow:
      question: Dense, fudgy and cut in squares, the chocolate BEEP! shares its name with a young Girl Guide.
      answer: brownie
      topic: Sweets and cakes
    orange:
      question: The pasta we call bow ties is BEEP! to Italians, who see butterflies instead.
      answer: farfalle
      reject: [fusilli]
      topic: Bread and grains
    red:
      question: Turkish ice cream stretches like elastic thanks to BEEP! ground from orchid tubers.
      answer: salep
      synonyms: [sahlab]
      topic: Drinks

  - id: 88
    green:
      question: The fizz in a fizzy drink is thousands of tiny BEEP! rushing to the top.
      answer: bubbles
      synonyms: [gas bubbles]
      topic: Drinks
    yellow:
      question: Tart red BEEP! are harvested from flooded bogs and made into sauce for the turkey.
      answer: cranberries
      reject: [redcurrants]
      note: Air pockets inside make them float, and bounce too.
      topic: Fruit and vegetables
    orange:
      question: Second in command of a restaurant kitchen is the BEEP! chef.
      answer: sous
      reject: [commis]
      topic: Tools and techniques
    red:
      question: Cantonese cooks prize the smoky ‘breath’ of a searing pan, which they call wok BEEP!
      answer: hei
      synonyms: [hay]
      topic: Tools and techniques

  - id: 89
    green:
      question: It has no tail to wag, but a sausage in a long bun is called a hot BEEP!
      answer: dog
      topic: Meat and fish
    yellow:
      question: Prise open a raw BEEP! and you will find a slippery mouthful, but hardly ever a pearl.
      answer: oyster
      topic: Meat and fish
    orange:
      question: Polish dumplings filled with potato and curd cheese are called BEEP!
      answer: pierogi
      synonyms: [pierogi ruskie]
      topic: Dishes
    red:
      question: Fresh pineapple stops jelly from setting, because its enzyme BEEP! chops up protein.
      answer: bromelain
      reject: [papain]
      note: Tinned pineapple works, as heat destroys the enzyme.
      topic: Fruit and vegetables

  - id: 90
    green:
      question: Two slices of bread go into the BEEP! and pop up hot and brown.
      answer: toaster
      reject: [grill]
      topic: Tools and techniques
    yellow:
      question: Thin as paper and loud as a twig, a BEEP! is snapped and dipped in chutney before the curry.
      answer: poppadom
      synonyms: [papad, poppadum]
      reject: [naan]
      topic: Dishes
    orange:
      question: Each kidney-shaped BEEP! nut dangles beneath its own fleshy ‘apple’.
      answer: cashew
      topic: Fruit and vegetables
    red:
      question: In the Aubrac, cooks beat cheese into mash until the BEEP! stretches into long strings.
      answer: aligot
      reject: [tartiflette]
      topic: Milk and eggs

  - id: 91
    special: race
    green:
      question: Toast a squishy white BEEP! over the campfire until it turns gooey.
      answer: marshmallow
      note: It was once made from the root of a wetland plant.
      topic: Sweets and cakes
    yellow:
      question: The proof of the BEEP! is in the eating.
      answer: pudding
      topic: Tales and sayings
    orange:
      question: Dry and smoke a ripe jalapeño, and Mexicans will call it a BEEP!
      answer: chipotle
      synonyms: [morita]
      reject: [ancho]
      topic: Spices and sauces
    red:
      question: True Roman carbonara calls for BEEP! cured from the cheek of the pig.
      answer: guanciale
      reject: [pancetta]
      topic: Meat and fish

  - id: 92
    green:
      question: Greek fishermen hang the BEEP! out to dry in the sun by all eight of its arms.
      answer: octopus
      reject: [squid]
      note: It has three hearts and blue blood.
      topic: Meat and fish
    yellow:
      question: Pale green BEEP! nuts grin from their half-open shells in the markets of Iran.
      answer: pistachio
      topic: Fruit and vegetables
    orange:
      question: Toulouse simmers white beans with sausage and duck for hours to make BEEP!
      answer: cassoulet
      reject: [casserole]
      topic: Dishes
    red:
      question: Folding butter into dough again and again to build hundreds of layers is called BEEP!
      answer: lamination
      synonyms: [laminating, tourage]
      topic: Tools and techniques

  - id: 93
    green:
      question: "Sing a song of sixpence: four and twenty blackbirds were baked in a BEEP!"
      answer: pie
      topic: Tales and sayings
    yellow:
      question: Louis BEEP! found that gentle heating kills germs, and milk cartons still honour him.
      answer: Pasteur
      note: He was trying to stop wine from spoiling.
      topic: Tales and sayings
    orange:
      question: North Africa poaches eggs in a pan of spicy tomatoes and peppers and calls it BEEP!
      answer: shakshuka
      topic: Dishes
    red:
      question: Long green BEEP! leaves turn Malaysian cakes fragrant and faintly emerald.
      answer: pandan
      synonyms: [screwpine]
      reject: [banana]
      topic: Spices and sauces

  - id: 94
    green:
      question: In a restaurant, you read the BEEP! to choose what you would like to eat.
      answer: menu
      topic: Tools and techniques
    yellow:
      question: Leave a little green BEEP! on the plant too long and it swells into a marrow.
      answer: courgette
      synonyms: [zucchini]
      reject: [cucumber]
      topic: Fruit and vegetables
    orange:
      question: Dark, sweet BEEP! vinegar spends years in wooden barrels in the attics of Modena.
      answer: balsamic
      topic: Spices and sauces
    red:
      question: Plump and white, the BEEP! grub is dug from acacia roots in the Australian desert.
      answer: witchetty
      synonyms: [witjuti]
      note: Cooked, it is often said to taste like egg.
      topic: Meat and fish

  - id: 95
    green:
      question: To weigh exactly 200 grams of flour, put your bowl on the kitchen BEEP!
      answer: scales
      synonyms: [balance, weighing scales]
      topic: Tools and techniques
    yellow:
      question: Little Miss Muffet sat on a tuffet, eating her curds and BEEP!
      answer: whey
      topic: Tales and sayings
    orange:
      question: At a Japanese ceremony, a bamboo whisk froths the powdered green tea called BEEP!
      answer: matcha
      synonyms: [matcha tea]
      reject: [sencha]
      topic: Drinks
    red:
      question: Cook onions until meltingly soft and purée them into the classic French sauce BEEP!
      answer: soubise
      reject: [Mornay, lyonnaise]
      topic: Spices and sauces

  - id: 96
    green:
      question: Snap open a fortune BEEP! and you will find a message on a slip of paper.
      answer: cookie
      note: They are common in America, but hardly known in China.
      topic: Sweets and cakes
    yellow:
      question: India’s favourite fruit, the golden BEEP! goes into lassi when ripe and chutney when green.
      answer: mango
      topic: Fruit and vegetables
    orange:
      question: With its feathery fronds and white bulb, BEEP! tastes gently of aniseed.
      answer: fennel
      synonyms: [finocchio, Florence fennel]
      reject: [dill]
      topic: Fruit and vegetables
    red:
      question: Savoy bakes potatoes and bacon under melting Reblochon cheese to make BEEP!
      answer: tartiflette
      reject: [raclette]
      topic: Dishes

  - id: 97
    green:
      question: Nuggets, drumsticks and most of our eggs all come from the BEEP!
      answer: chicken
      synonyms: [hen]
      note: Its wild ancestor still lives in the jungles of Asia.
      topic: Meat and fish
    yellow:
      question: Order escargots in Paris and the waiter will bring you BEEP! in garlic butter.
      answer: snails
      topic: Meat and fish
    orange:
      question: Splash stock into the hot pan to BEEP! it, scraping up all the tasty brown bits.
      answer: deglaze
      reject: [reduce]
      topic: Tools and techniques
    red:
      question: "Turn the pot over to serve the Palestinian dish whose name means ‘upside down’: BEEP!"
      answer: maqluba
      topic: Dishes

  - id: 98
    special: steal
    green:
      question: Water boils sooner if you cover the saucepan with its BEEP!
      answer: lid
      synonyms: [top]
      topic: Tools and techniques
    yellow:
      question: Hungary’s goulash is red with spoonfuls of BEEP!
      answer: paprika
      reject: [cayenne, tomato]
      topic: Spices and sauces
    orange:
      question: Naan is slapped on to the scorching wall of a clay oven called a BEEP!
      answer: tandoor
      synonyms: [tandoor oven]
      topic: Tools and techniques
    red:
      question: A grey fungus on maize is a pest to some, but Mexicans prize it as BEEP!
      answer: huitlacoche
      synonyms: [corn smut, Mexican truffle]
      topic: Fruit and vegetables

  - id: 99
    green:
      question: Huge and green outside, red and dripping inside, the BEEP! first grew in Africa.
      answer: watermelon
      synonyms: [melon]
      topic: Fruit and vegetables
    yellow:
      question: Perfect pasta still has a little bite, which Italians call al BEEP!
      answer: dente
      reject: [fresco]
      note: It means ‘to the tooth’.
      topic: Bread and grains
    orange:
      question: Tarragon and shallots turn a buttery egg sauce into BEEP! for your steak.
      answer: béarnaise
      synonyms: [béarnaise sauce, sauce béarnaise]
      reject: [hollandaise]
      topic: Spices and sauces
    red:
      question: In West Sumatra, beef simmers in spiced coconut milk until the pan is dry and it is BEEP!
      answer: rendang
      synonyms: [beef rendang]
      topic: Dishes

  - id: 100
    green:
      question: In Belgium, crisp BEEP! come covered in little square dents, just right for holding syrup.
      answer: waffles
      reject: [pancakes]
      topic: Sweets and cakes
    yellow:
      question: Tap through the glassy burnt sugar to reach the custard in a crème BEEP!
      answer: brûlée
      reject: [caramel]
      topic: Sweets and cakes
    orange:
      question: Red tea from South Africa’s Cederberg mountains is brewed from the BEEP! shrub.
      answer: rooibos
      synonyms: [redbush]
      topic: Drinks
    red:
      question: "Everything chopped, weighed and lined up before you start: French chefs call that BEEP!"
      answer: mise en place
      synonyms: [mise]
      topic: Tools and techniques

  - id: 101
    green:
      question: Always carry a sharp BEEP! with its blade pointing at the floor.
      answer: knife
      topic: Tools and techniques
    yellow:
      question: Pull off the leaves of a globe BEEP! one by one to reach its tender heart.
      answer: artichoke
      note: It is the flower bud of a giant thistle.
      topic: Fruit and vegetables
    orange:
      question: The pearls in bubble tea are made of BEEP! starch, from the cassava root.
      answer: tapioca
      topic: Drinks
    red:
      question: Filipino cooks braise chicken in vinegar, soy sauce and garlic to make their beloved BEEP!
      answer: adobo
      synonyms: [chicken adobo]
      topic: Dishes

  - id: 102
    green:
      question: For sausages, chops and a joint of beef, visit the BEEP! in the striped apron.
      answer: butcher
      topic: Meat and fish
    yellow:
      question: Romaine lettuce, croutons and Parmesan make a BEEP! salad, though no emperor ever ate one.
      answer: Caesar
      reject: [Waldorf]
      note: It is named after a restaurant owner in Tijuana, Mexico.
      topic: Dishes
    orange:
      question: Duck legs cooked slowly and stored in their own fat are known in Gascony as BEEP!
      answer: confit
      synonyms: [duck confit, confit de canard, confit duck]
      reject: [rillettes]
      topic: Tools and techniques
    red:
      question: Drape a wafer-thin biscuit over a rolling pin and it sets into a BEEP! curved like a roof tile.
      answer: tuile
      topic: Sweets and cakes

  - id: 103
    green:
      question: Wipe your mouth on the folded BEEP! beside your plate, not on your sleeve.
      answer: napkin
      synonyms: [serviette]
      topic: Tools and techniques
    yellow:
      question: Stand at the stove, add stock ladle by ladle, and stir your way to a creamy Italian BEEP!
      answer: risotto
      topic: Dishes
    orange:
      question: Squeeze young green soya beans straight from their salty pods, and ask for more BEEP!
      answer: edamame
      synonyms: [edamame beans]
      reject: [mangetout]
      topic: Fruit and vegetables
    red:
      question: Keep chocolate from the dog, who cannot cope with the caffeine-like BEEP! in it.
      answer: theobromine
      note: "It is named after the cacao tree: ‘food of the gods’ in Greek."
      topic: Sweets and cakes

  - id: 104
    special: race
    green:
      question: Streaky rashers of BEEP! turn crisp in the frying pan beside the eggs.
      answer: bacon
      reject: [ham]
      topic: Meat and fish
    yellow:
      question: At Scarborough Fair, the song lists parsley, sage, BEEP! and thyme.
      answer: rosemary
      topic: Spices and sauces
    orange:
      question: The Italian loaf BEEP! is named after the old slipper it resembles.
      answer: ciabatta
      reject: [focaccia]
      note: It only dates from the 1980s.
      topic: Bread and grains
    red:
      question: Venezuelans split and stuff the griddled maize cakes that they call BEEP!
      answer: arepas
      reject: [pupusas]
      topic: Bread and grains

  - id: 105
    green:
      question: Hey diddle diddle! The little dog laughed, and the dish ran away with the BEEP!
      answer: spoon
      topic: Tales and sayings
    yellow:
      question: The French use the word BEEP! for both a magic wand and a long, thin loaf.
      answer: baguette
      topic: Bread and grains
    orange:
      question: Slurp up a bowl of BEEP! and enjoy Japan’s thick, white, chewy wheat noodles.
      answer: udon
      synonyms: [udon noodles]
      reject: [soba, ramen]
      topic: Bread and grains
    red:
      question: Kenyans scoop up their greens with a lump of the stiff maize porridge they call BEEP!
      answer: ugali
      synonyms: [sima, posho]
      reject: [fufu]
      topic: Bread and grains

  - id: 106
    green:
      question: Beat your eggs, stir them in the pan until soft and lumpy, and serve them BEEP! on toast.
      answer: scrambled
      synonyms: [scrambled eggs]
      reject: [fried, poached]
      topic: Milk and eggs
    yellow:
      question: Cantonese tea houses wheel round baskets of little bites known as dim BEEP!
      answer: sum
      topic: Dishes
    orange:
      question: Knobbly, whiskery BEEP! may be ugly, but grated raw it makes a lovely French rémoulade.
      answer: celeriac
      synonyms: [celery root]
      topic: Fruit and vegetables
    red:
      question: In Cornwall’s BEEP! pie, pilchards poke their heads through the crust to look at the sky.
      answer: stargazy
      synonyms: [stargazer]
      topic: Dishes

  - id: 107
    green:
      question: Watch out for the claws of the BEEP! as it scuttles sideways away from the cook.
      answer: crab
      reject: [lobster]
      topic: Meat and fish
    yellow:
      question: The outback’s biggest hopper, the BEEP! is also sold as steak in Australia.
      answer: kangaroo
      synonyms: [roo]
      reject: [emu]
      topic: Meat and fish
    orange:
      question: Argentines crimp pastry round spiced beef to make half-moon BEEP! by the dozen.
      answer: empanadas
      topic: Dishes
    red:
      question: Norwegians soak dried cod in lye until it wobbles, then serve the BEEP! at Christmas.
      answer: lutefisk
      reject: [surströmming]
      topic: Meat and fish

  - id: 108
    green:
      question: "Stick out your BEEP! and give it a waggle: it is home to thousands of taste buds."
      answer: tongue
      topic: Tools and techniques
    yellow:
      question: Thread cubes of lamb on a skewer and grill yourself a Turkish shish BEEP!
      answer: kebab
      topic: Meat and fish
    orange:
      question: Tilt the pan, light the brandy and stand well back as you BEEP! the crêpes.
      answer: flambé
      synonyms: [flame]
      topic: Tools and techniques
    red:
      question: Tibetans stir butter tea into roasted barley flour to make their daily BEEP!
      answer: tsampa
      topic: Bread and grains

  - id: 109
    green:
      question: A boat sails round the Sunday roast, carrying hot brown BEEP! to pour on the meat.
      answer: gravy
      topic: Spices and sauces
    yellow:
      question: The White Witch of Narnia tempted Edmund with a box of Turkish BEEP!
      answer: delight
      topic: Tales and sayings
    orange:
      question: Blue-veined BEEP! is made from ewe’s milk and ripened in caves in southern France.
      answer: Roquefort
      reject: [Stilton, Gorgonzola]
      topic: Milk and eggs
    red:
      question: Before the starter comes a tiny gift from the chef to entertain your mouth, the BEEP!
      answer: amuse-bouche
      synonyms: [amuse-gueule]
      reject: [canapé]
      topic: Dishes

  - id: 110
    special: steal
    green:
      question: Gretel saved Hansel by shoving the witch into her own BEEP!
      answer: oven
      synonyms: [stove]
      reject: [cauldron]
      topic: Tales and sayings
    yellow:
      question: Spears of BEEP! shoot up in spring, and may be green, white or purple.
      answer: asparagus
      topic: Fruit and vegetables
    orange:
      question: Big, jagged Japanese breadcrumbs called BEEP! give a katsu its crunch.
      answer: panko
      synonyms: [panko breadcrumbs]
      topic: Bread and grains
    red:
      question: Russians gather for tea around a gleaming metal urn, the BEEP!
      answer: samovar
      note: The name means ‘self-boiler’.
      topic: Drinks

  - id: 111
    green:
      question: Hold chocolate in your warm hand for too long and it will BEEP!
      answer: melt
      reject: [dissolve]
      topic: Tools and techniques
    yellow:
      question: In 1773, angry colonists tipped chests of tea into the harbour at BEEP!
      answer: Boston
      topic: Tales and sayings
    orange:
      question: Coquilles Saint-Jacques are BEEP! served in their own fan-shaped shells.
      answer: scallops
      note: They have dozens of tiny eyes around the rim.
      topic: Meat and fish
    red:
      question: Osaka’s cabbage pancake is called BEEP! because it is ‘grilled as you like it’.
      answer: okonomiyaki
      reject: [takoyaki]
      topic: Dishes

  - id: 112
    green:
      question: Munch all the way round an apple and you are left with the BEEP! where the pips hide.
      answer: core
      synonyms: [apple core]
      topic: Fruit and vegetables
    yellow:
      question: Deer on the hill become BEEP! on the menu.
      answer: venison
      reject: [veal]
      topic: Meat and fish
    orange:
      question: Custards cook gently when they stand in a tray of hot water, which the French call a BEEP!
      answer: bain-marie
      reject: [sous vide]
      note: It is said to be named after an ancient alchemist called Mary.
      topic: Tools and techniques
    red:
      question: A Moroccan spice seller’s finest blend is called BEEP! because it is ‘head of the shop’.
      answer: ras el hanout
      reject: [baharat]
      topic: Spices and sauces

  - id: 113
    green:
      question: Someone who never panics is as cool as a BEEP!
      answer: cucumber
      topic: Tales and sayings
    yellow:
      question: Germans pile sour, fermented cabbage called BEEP! beside their sausages.
      answer: sauerkraut
      synonyms: [kraut]
      reject: [coleslaw, kimchi]
      note: Captain Cook took barrels of it to sea.
      topic: Fruit and vegetables
    orange:
      question: Oil and water are persuaded to stay mixed in a creamy BEEP! such as mayonnaise.
      answer: emulsion
      topic: Spices and sauces
    red:
      question: "Sardinians grate BEEP! over pasta: it is mullet roe, salted, pressed and dried."
      answer: bottarga
      synonyms: [poutargue]
      reject: [caviar]
      topic: Meat and fish

  - id: 114
    green:
      question: American children love a sandwich of jelly and smooth or crunchy BEEP! butter.
      answer: peanut
      note: It belongs to the pea and bean family, and ripens underground.
      topic: Fruit and vegetables
    yellow:
      question: Crisp roast BEEP! is rolled in thin pancakes in Beijing’s most famous dish.
      answer: duck
      synonyms: [Peking duck]
      topic: Meat and fish
    orange:
      question: In Dresden, the fruity Christmas loaf called BEEP! lies under a snowdrift of sugar.
      answer: stollen
      synonyms: [Christstollen]
      reject: [panettone]
      topic: Sweets and cakes
    red:
      question: Chocolate is stirred for hours in a machine called a BEEP! after its shell-like shape.
      answer: conche
      synonyms: [conch]
      topic: Tools and techniques

  - id: 115
    green:
      question: Whizz bananas, berries and orange juice in a blender for the thick drink called a BEEP!
      answer: smoothie
      topic: Drinks
    yellow:
      question: Jamaica rubs its BEEP! chicken with fiery peppers and allspice before it meets the smoke.
      answer: jerk
      reject: [piri-piri]
      topic: Spices and sauces
    orange:
      question: Crush the little green pods of BEEP! to perfume Indian chai and Swedish buns alike.
      answer: cardamom
      synonyms: [elaichi]
      topic: Spices and sauces
    red:
      question: Vegetarian jellies can be set with BEEP! from red seaweed, which also fills laboratory dishes.
      answer: agar
      synonyms: [agar-agar, kanten]
      reject: [carrageenan, gelatine]
      topic: Sweets and cakes

  - id: 116
    special: race
    green:
      question: Korma is a mild kind of Indian BEEP! and vindaloo is a very hot one.
      answer: curry
      topic: Dishes
    yellow:
      question: "The island of BEEP! is famous for two things: lemurs and vanilla."
      answer: Madagascar
      topic: Spices and sauces
    orange:
      question: Unwrap the corn husks to get at the steamed dough of Mexican BEEP!
      answer: tamales
      topic: Dishes
    red:
      question: Cold leek and potato soup sounds much grander when you call it BEEP!
      answer: vichyssoise
      note: It made its name in a New York hotel.
      topic: Dishes

  - id: 117
    green:
      question: Twirl your spaghetti round the prongs of a BEEP!
      answer: fork
      topic: Tools and techniques
    yellow:
      question: Sponge, fruit, custard and cream lie in layers in a glass bowl of English BEEP!
      answer: trifle
      topic: Sweets and cakes
    orange:
      question: Press dimples in the dough and fill them with olive oil to make Genoa’s bread, BEEP!
      answer: focaccia
      synonyms: [focaccia genovese, fugassa]
      reject: [ciabatta]
      topic: Bread and grains
    red:
      question: Let butter foam until it is brown and nutty, and the French will call it beurre BEEP!
      answer: noisette
      reject: [noir, blanc]
      topic: Milk and eggs

  - id: 118
    green:
      question: Wait for the cake to cool, or the sugary BEEP! you spread on top will slide off.
      answer: icing
      synonyms: [frosting, buttercream, glaze]
      topic: Sweets and cakes
    yellow:
      question: Viennese bakers stretch dough paper-thin and roll it round apples to make BEEP!
      answer: strudel
      synonyms: [Apfelstrudel, apple strudel]
      topic: Sweets and cakes
    orange:
      question: Provence pounds garlic and olive oil into a thick, golden, mayonnaise-like BEEP!
      answer: aioli
      reject: [rouille]
      topic: Spices and sauces
    red:
      question: Sticky, stringy and pungent, the fermented soya beans called BEEP! are a Japanese breakfast.
      answer: natto
      reject: [tempeh, miso]
      topic: Fruit and vegetables

  - id: 119
    green:
      question: Clink, clink! Cubes of BEEP! float in your glass and keep your drink cold.
      answer: ice
      topic: Drinks
    yellow:
      question: Boiled before it is baked, the ring-shaped BEEP! is New York’s partner for cream cheese.
      answer: bagel
      topic: Bread and grains
    orange:
      question: Wrap a fillet of beef in mushrooms and puff pastry, and promote it to beef BEEP!
      answer: Wellington
      topic: Meat and fish
    red:
      question: Jamaica’s national dish pairs saltfish with BEEP! fruit, which looks like scrambled egg.
      answer: ackee
      topic: Fruit and vegetables

  - id: 120
    green:
      question: A tall yellow BEEP! has a huge round face full of seeds that we press for oil.
      answer: sunflower
      topic: Fruit and vegetables
    yellow:
      question: The bubbles in sparkling water and in rising bread are both full of BEEP! gas.
      answer: carbon dioxide
      synonyms: [CO2]
      reject: [oxygen, carbon monoxide]
      topic: Drinks
    orange:
      question: Cubes of India’s fresh BEEP! cheese keep their shape when simmered with spinach.
      answer: paneer
      topic: Milk and eggs
    red:
      question: In the city of Nice, a tart of slow-cooked onions, anchovies and olives is a BEEP!
      answer: pissaladière
      topic: Dishes

  - id: 121
    green:
      question: Green or purple, BEEP! hang in bunches all over the vineyard.
      answer: grapes
      topic: Fruit and vegetables
    yellow:
      question: Ali Baba opened the robbers’ cave by calling out the name of the BEEP! seed.
      answer: sesame
      synonyms: [open sesame]
      topic: Tales and sayings
    orange:
      question: Made by heating whey a second time, soft white BEEP! means ‘cooked again’.
      answer: ricotta
      reject: [mascarpone]
      topic: Milk and eggs
    red:
      question: Turkish coffee is brought to a froth in the little long-handled pot known as the BEEP!
      answer: cezve
      synonyms: [ibrik, briki, jezve]
      topic: Drinks

  - id: 122
    green:
      question: Sushi rolls come wrapped in dark green sheets of BEEP! that once grew under the waves.
      answer: seaweed
      synonyms: [nori, algae]
      topic: Fruit and vegetables
    yellow:
      question: Cherries, cream and chocolate go into the gateau named after Germany’s Black BEEP!
      answer: Forest
      synonyms: [Black Forest gateau]
      topic: Sweets and cakes
    orange:
      question: The Jamaican berry sold as BEEP! smells like cloves, cinnamon and nutmeg all at once.
      answer: allspice
      synonyms: [pimento, Jamaica pepper]
      reject: [mixed spice]
      topic: Spices and sauces
    red:
      question: Bake fish en BEEP! and each diner gets a paper parcel of fragrant steam to tear open.
      answer: papillote
      topic: Tools and techniques

  - id: 123
    special: steal
    green:
      question: A polite BEEP! takes your order and carries the plates to your table.
      answer: waiter
      synonyms: [waitress, server]
      reject: [chef]
      topic: Tools and techniques
    yellow:
      question: Belgians steam blue-black BEEP! by the potful and eat them with chips.
      answer: mussels
      synonyms: [moules]
      reject: [clams]
      topic: Meat and fish
    orange:
      question: Northern Italians stir golden maize meal into a pot of soft BEEP!
      answer: polenta
      reject: [semolina]
      topic: Bread and grains
    red:
      question: Tomatoes and watermelons owe their red to the same pigment, BEEP!
      answer: lycopene
      reject: [anthocyanin]
      topic: Fruit and vegetables

  - id: 124
    green:
      question: On the first day of Christmas, my true love sent a partridge in a BEEP! tree.
      answer: pear
      topic: Tales and sayings
    yellow:
      question: Long, slim and fragrant, BEEP! rice grows in the foothills of the Himalayas.
      answer: basmati
      reject: [jasmine]
      topic: Bread and grains
    orange:
      question: Sourdough bakers feed a jar of flour and water like a pet, and call it their BEEP!
      answer: starter
      synonyms: [leaven, mother, culture, sourdough starter]
      reject: [yeast]
      topic: Bread and grains
    red:
      question: With fish soup in Marseille comes a garlicky, peppery BEEP! named for its rusty colour.
      answer: rouille
      topic: Spices and sauces

  - id: 125
    green:
      question: At the fair, sugar is spun into a fluffy pink cloud of BEEP! on a stick.
      answer: candyfloss
      synonyms: [cotton candy, fairy floss]
      note: A dentist helped to invent the machine that spins it.
      topic: Sweets and cakes
    yellow:
      question: Glossy, purple and plump, the BEEP! is sliced and layered into Greek moussaka.
      answer: aubergine
      synonyms: [eggplant, brinjal]
      reject: [courgette]
      topic: Fruit and vegetables
    orange:
      question: Small Russian pancakes called BEEP! carry soured cream and caviar to the mouth.
      answer: blini
      topic: Bread and grains
    red:
      question: Egyptians dip bread in oil, then in a mix of pounded nuts, seeds and spices called BEEP!
      answer: dukkah
      reject: [za’atar]
      topic: Spices and sauces

  - id: 126
    green:
      question: Fill a crunchy, folded corn shell with mince and salsa, and bite into a Mexican BEEP!
      answer: taco
      reject: [burrito]
      topic: Dishes
    yellow:
      question: Serve the soup with a deep, long-handled BEEP! and you will hardly spill a drop.
      answer: ladle
      synonyms: [dipper]
      topic: Tools and techniques
    orange:
      question: Bake black cherries in a sweet batter, as they do in Limousin, for a BEEP!
      answer: clafoutis
      topic: Sweets and cakes
    red:
      question: The best-known cookery book of ancient Rome bears the name of the gourmet BEEP!
      answer: Apicius
      note: It has a recipe for flamingo.
      topic: Tales and sayings
