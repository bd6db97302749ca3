# Quiz Chef in Spanish: 27 cards, three of them race cards and three steal cards. Written in Spanish, not translated.
# The questions are model-written, and their levels and topics model-labelled: see docs/reference/bundled-decks.md.
format: 1
game: quiz-chef
title: Quiz Chef
language: es

cards:
  - id: 1
    green:
      question: "La gallina cacarea: ya tenemos BEEP! para la tortilla."
      answer: huevos
      topic: Lácteos y huevos
    yellow:
      question: Largos, fritos y con azúcar, los BEEP! se mojan en chocolate.
      answer: churros
      synonyms: [porras]
      topic: Dulces y postres
    orange:
      question: En Canarias, las papas arrugadas piden a gritos BEEP! picón.
      answer: mojo
      topic: Especias y salsas
    red:
      question: Los guanches ya tostaban y molían el cereal para hacer BEEP!
      answer: gofio
      topic: Pan y cereales

  - id: 2
    green:
      question: En Nochevieja se comen doce BEEP! al ritmo de las campanadas.
      answer: uvas
      topic: Frutas y verduras
    yellow:
      question: En las ferias gallegas, el BEEP! sale del caldero y se corta con tijeras.
      answer: pulpo
      synonyms: [pulpo a feira]
      topic: Carnes y pescados
    orange:
      question: "El flan cuaja despacio, con el molde metido en agua caliente: al BEEP!"
      answer: baño maría
      synonyms: [baño de María]
      topic: Utensilios y técnicas
    red:
      question: Al maíz le sale un hongo negro que en México es un manjar, el BEEP!
      answer: huitlacoche
      synonyms: [cuitlacoche]
      topic: Frutas y verduras

  - id: 3
    special: race
    green:
      question: Si tragas agua en la playa, notarás cuánta BEEP! tiene el mar.
      answer: sal
      topic: Especias y salsas
    yellow:
      question: El 6 de enero, quien encuentra el haba paga el BEEP!
      answer: roscón
      synonyms: [rosca, roscón de Reyes]
      topic: Dulces y postres
    orange:
      question: Con babero y salsa romesco, en Valls se comen los BEEP! recién asados.
      answer: calçots
      synonyms: [calsots]
      topic: Frutas y verduras
    red:
      question: "Naranja, bacalao y aceitunas: Granada llama BEEP! a esta ensalada."
      answer: remojón
      reject: [pipirrana]
      topic: Platos

  - id: 4
    green:
      question: Amarillo, curvo y fácil de pelar, el BEEP! vuelve locos a los monos.
      answer: plátano
      synonyms: [banano, banana, guineo, cambur]
      topic: Frutas y verduras
    yellow:
      question: El pesto de Génova debe su verde y su aroma a las hojas de BEEP!
      answer: albahaca
      topic: Especias y salsas
    orange:
      question: En cuevas de los Picos de Europa madura el queso azul más famoso de Asturias, el BEEP!
      answer: cabrales
      reject: [gamonéu]
      topic: Lácteos y huevos
    red:
      question: León sala, ahúma y cura la carne de vaca hasta convertirla en BEEP!
      answer: cecina
      topic: Carnes y pescados

  - id: 5
    green:
      question: A Popeye le crecen los músculos con una lata de BEEP!
      answer: espinacas
      topic: Cuentos y refranes
    yellow:
      question: El auténtico queso manchego solo se hace con leche de BEEP!
      answer: oveja
      reject: [cabra]
      topic: Lácteos y huevos
    orange:
      question: Córdoba corona con huevo y jamón su espeso BEEP!
      answer: salmorejo
      reject: [gazpacho]
      topic: Platos
    red:
      question: Cuando el chile pica, la culpa es de una molécula, la BEEP!
      answer: capsaicina
      reject: [piperina]
      note: Las aves apenas notan el picor.
      topic: Especias y salsas

  - id: 6
    green:
      question: A falta de BEEP! buenas son tortas.
      answer: pan
      topic: Cuentos y refranes
    yellow:
      question: Un poco de BEEP! y un rato de espera, y la masa crece hasta el doble.
      answer: levadura
      synonyms: [masa madre]
      topic: Pan y cereales
    orange:
      question: Roja y blandita, la BEEP! de Mallorca es un embutido que se unta.
      answer: sobrasada
      topic: Carnes y pescados
    red:
      question: En Jerez, el vino se saca de la bota con un cubilete de mango largo, la BEEP!
      answer: venencia
      topic: Utensilios y técnicas

  - id: 7
    special: steal
    green:
      question: "Verde por fuera, roja por dentro y con pepitas negras: ¡qué rica la BEEP! en verano!"
      answer: sandía
      synonyms: [patilla]
      reject: [melón]
      topic: Frutas y verduras
    yellow:
      question: En Semana Santa, el pan duro se empapa, se fríe y resucita en forma de BEEP!
      answer: torrijas
      synonyms: [torrejas]
      topic: Dulces y postres
    orange:
      question: "Perejil, ajo, orégano y vinagre: el asado argentino pide BEEP!"
      answer: chimichurri
      topic: Especias y salsas
    red:
      question: Con las heladas y el sol de los Andes, la papa se seca y se vuelve BEEP!
      answer: chuño
      synonyms: [tunta, moraya]
      topic: Frutas y verduras

  - id: 8
    green:
      question: Blanca por dentro, verde por fuera. Si quieres que te lo diga, espera. Es la BEEP!
      answer: pera
      topic: Cuentos y refranes
    yellow:
      question: "Termo bajo el brazo y bombilla a punto: un uruguayo no sale sin su BEEP!"
      answer: mate
      topic: Bebidas
    orange:
      question: "A bordo, los pescadores vascos guisaban bonito con patatas: así nació el BEEP!"
      answer: marmitako
      synonyms: [marmita, sorropotún]
      topic: Platos
    red:
      question: "Cocida en almíbar, la cidra se deshace en hilos dorados: es el BEEP!"
      answer: cabello de ángel
      topic: Dulces y postres

  - id: 9
    green:
      question: Si bates la nata más de la cuenta, acabarás con BEEP! para untar.
      answer: mantequilla
      synonyms: [manteca]
      topic: Lácteos y huevos
    yellow:
      question: Jaén es un mar de árboles, y de ellos sale el aceite de BEEP!
      answer: oliva
      topic: Especias y salsas
    orange:
      question: Duro, amarillo y con pelusa, el BEEP! se hace dulce para acompañar al queso.
      answer: membrillo
      topic: Frutas y verduras
    red:
      question: Para que quede fina, la salsa se pasa por un colador en forma de cono, el BEEP!
      answer: chino
      topic: Utensilios y técnicas

  - id: 10
    green:
      question: Amarillo y muy ácido, el BEEP! hace poner caras raras.
      answer: limón
      reject: [lima]
      topic: Frutas y verduras
    yellow:
      question: Solo, cortado o con leche, el BEEP! despierta a medio mundo.
      answer: café
      topic: Bebidas
    orange:
      question: La masa de trigo se estira sin romperse gracias a sus proteínas, que forman el BEEP!
      answer: gluten
      topic: Pan y cereales
    red:
      question: En Cuenca, la caza y el hígado de cerdo se majan en un paté caliente, el BEEP!
      answer: morteruelo
      reject: [ajoarriero]
      topic: Carnes y pescados

  - id: 11
    green:
      question: Giran las aspas del molino y el trigo se convierte en BEEP!
      answer: harina
      topic: Pan y cereales
    yellow:
      question: "Crujientes por fuera y de bechamel por dentro: como las BEEP! de la abuela, ninguna."
      answer: croquetas
      topic: Platos
    orange:
      question: En Gandía cambiaron el arroz por pasta y nació la BEEP!
      answer: fideuá
      topic: Platos
    red:
      question: En Barbate, el lomo de atún se sala y se seca al aire hasta ser BEEP!
      answer: mojama
      topic: Carnes y pescados

  - id: 12
    special: race
    green:
      question: "Dos bolas de BEEP! en un cucurucho: ¡corre, que se derrite!"
      answer: helado
      synonyms: [nieve]
      topic: Dulces y postres
    yellow:
      question: El azúcar se funde, se dora y acaba siendo el BEEP! del flan.
      answer: caramelo
      topic: Utensilios y técnicas
    orange:
      question: Entre ola y ola, en Galicia se arrancan de la roca los BEEP! con su uña.
      answer: percebes
      reject: [mejillones]
      note: Son crustáceos, como el cangrejo.
      topic: Carnes y pescados
    red:
      question: La cochinita pibil debe su color a una semilla roja llamada BEEP!
      answer: achiote
      synonyms: [annatto, onoto, bija]
      topic: Especias y salsas

  - id: 13
    green:
      question: Bajo veinte colchones, un BEEP! verde no deja dormir a la princesa.
      answer: guisante
      synonyms: [chícharo, arveja]
      topic: Cuentos y refranes
    yellow:
      question: Dulce o picante, el BEEP! de la Vera pinta de rojo el chorizo.
      answer: pimentón
      synonyms: [paprika]
      topic: Especias y salsas
    orange:
      question: Redonda y de maíz, la BEEP! se abre y se rellena en Venezuela.
      answer: arepa
      reject: [cachapa]
      topic: Platos
    red:
      question: La torta del Casar se cuaja con la flor del BEEP!
      answer: cardo
      topic: Lácteos y huevos

  - id: 14
    green:
      question: Redonda y con queso fundido, la BEEP! llegó de Nápoles y se come en triángulos.
      answer: pizza
      topic: Platos
    yellow:
      question: En el cocido madrileño, primero va la sopa y luego los BEEP! con la verdura.
      answer: garbanzos
      reject: [lentejas]
      topic: Frutas y verduras
    orange:
      question: Corta la verdura en tiras largas y muy finas, y la tendrás en BEEP!
      answer: juliana
      topic: Utensilios y técnicas
    red:
      question: Los sábados, don Quijote comía duelos y BEEP!
      answer: quebrantos
      topic: Cuentos y refranes

  - id: 15
    green:
      question: Hacen falta muchos BEEP! maduros para llenar un bote de kétchup.
      answer: tomates
      synonyms: [jitomates]
      topic: Frutas y verduras
    yellow:
      question: En rama o en polvo, la BEEP! perfuma el arroz con leche.
      answer: canela
      topic: Especias y salsas
    orange:
      question: Bajo su cruz de azúcar, la tarta de Santiago es casi toda BEEP! molida.
      answer: almendra
      topic: Dulces y postres
    red:
      question: Tras la vendimia, el mosto hierve hasta volverse un jarabe oscuro, el BEEP!
      answer: arrope
      topic: Bebidas

  - id: 16
    special: steal
    green:
      question: "Con el tenedor se te escapa la sopa: mejor coge una BEEP!"
      answer: cuchara
      topic: Utensilios y técnicas
    yellow:
      question: "Huevo, aceite y buen pulso: ya está la BEEP! para la ensaladilla."
      answer: mayonesa
      synonyms: [mahonesa]
      reject: [alioli]
      topic: Especias y salsas
    orange:
      question: Con vinagre, aceite y laurel, perdices y mejillones se conservan en BEEP!
      answer: escabeche
      topic: Utensilios y técnicas
    red:
      question: En Aragón, el cordero joven que se asa con patatas se llama BEEP!
      answer: ternasco
      reject: [lechazo]
      topic: Carnes y pescados

  - id: 17
    green:
      question: Cuelga una ristra de BEEP! en la puerta y no entrará ningún vampiro.
      answer: ajos
      topic: Cuentos y refranes
    yellow:
      question: Esto son BEEP! Si quieres, las comes, y si no, las dejas.
      answer: lentejas
      topic: Cuentos y refranes
    orange:
      question: En México, masa de maíz envuelta en su hoja y cocida al vapor es un BEEP!
      answer: tamal
      topic: Platos
    red:
      question: "Con yemas y almíbar, Jerez hace un dulce que suena a cerdo y a gloria: el BEEP!"
      answer: tocino de cielo
      synonyms: [tocinillo, tocinillo de cielo]
      reject: [flan]
      topic: Dulces y postres

  - id: 18
    green:
      question: Obélix se come de una sentada un BEEP! asado.
      answer: jabalí
      topic: Carnes y pescados
    yellow:
      question: "Vino tinto, fruta y hielo: marchando una jarra de BEEP!"
      answer: sangría
      topic: Bebidas
    orange:
      question: El tequila nace del corazón del BEEP! azul.
      answer: agave
      synonyms: [maguey]
      topic: Bebidas
    red:
      question: Málaga sirve con uvas su sopa fría de almendras, el BEEP!
      answer: ajoblanco
      topic: Platos

  - id: 19
    green:
      question: Roja, dulce y con las pepitas por fuera, la BEEP! está riquísima con nata.
      answer: fresa
      synonyms: [frutilla, fresón]
      reject: [frambuesa]
      topic: Frutas y verduras
    yellow:
      question: Negra y rellena de arroz, la BEEP! es el orgullo de Burgos.
      answer: morcilla
      topic: Carnes y pescados
    orange:
      question: Una orquídea mexicana nos regala la BEEP! que perfuma las natillas.
      answer: vainilla
      topic: Especias y salsas
    red:
      question: "Parecen fideos con ojos, remontan los ríos de noche y valen una fortuna: son las BEEP!"
      answer: angulas
      reject: [gulas]
      topic: Carnes y pescados

  - id: 20
    green:
      question: Negro, blanco o con leche, el BEEP! se come onza a onza.
      answer: chocolate
      topic: Dulces y postres
    yellow:
      question: Diminutas, negras y carísimas, las huevas del esturión son el BEEP!
      answer: caviar
      topic: Carnes y pescados
    orange:
      question: Al cocerse, a la BEEP! de los Andes le sale un rabito blanco en cada grano.
      answer: quinoa
      synonyms: [quinua]
      topic: Pan y cereales
    red:
      question: Las claras de huevo sirven para BEEP! un caldo turbio y convertirlo en consomé.
      answer: clarificar
      topic: Utensilios y técnicas

  - id: 21
    special: race
    green:
      question: Las abejas van de flor en flor para que tú tengas BEEP! en la tostada.
      answer: miel
      reject: [néctar]
      note: Bailan para contarse dónde están las flores.
      topic: Dulces y postres
    yellow:
      question: "Arroz, pollo, conejo y fuego de leña: en Valencia, el domingo toca BEEP!"
      answer: paella
      synonyms: [paella valenciana]
      topic: Platos
    orange:
      question: En La Mancha se sacan a mano, flor a flor, las carísimas hebras del BEEP!
      answer: azafrán
      topic: Especias y salsas
    red:
      question: La yema se queda en el centro del huevo gracias a dos cordones blancos, las BEEP!
      answer: chalazas
      topic: Lácteos y huevos

  - id: 22
    green:
      question: A medianoche, la carroza de Cenicienta vuelve a ser una BEEP!
      answer: calabaza
      synonyms: [zapallo]
      topic: Cuentos y refranes
    yellow:
      question: "Tomate, pepino y pimiento, bien fríos: Andalucía se bebe el verano en un vaso de BEEP!"
      answer: gazpacho
      reject: [salmorejo]
      topic: Platos
    orange:
      question: Unas gotas de BEEP! bastan para que la leche empiece a ser queso.
      answer: cuajo
      topic: Lácteos y huevos
    red:
      question: Antes de ser tortilla, el maíz se cuece con cal en un proceso llamado BEEP!
      answer: nixtamalización
      synonyms: [nixtamalizar, nixtamal]
      topic: Utensilios y técnicas

  - id: 23
    green:
      question: "Al muñeco de nieve le falta la nariz: ponle una BEEP! bien larga."
      answer: zanahoria
      topic: Frutas y verduras
    yellow:
      question: "El duro es de Alicante y el blando, de Jijona: no hay Navidad sin BEEP!"
      answer: turrón
      reject: [mazapán]
      topic: Dulces y postres
    orange:
      question: Meneando la cazuela con aceite y ajo, los vascos ligan el bacalao al BEEP!
      answer: pilpil
      topic: Carnes y pescados
    red:
      question: En Valencia todos rascan el fondo en busca del arroz tostado, el BEEP!
      answer: socarrat
      synonyms: [socarrado, pegao, concón, concolón]
      topic: Platos

  - id: 24
    green:
      question: El granjero ordeña la vaca y llena el cubo de BEEP!
      answer: leche
      topic: Bebidas
    yellow:
      question: Sin un BEEP! bien maduro no hay guacamole que valga.
      answer: aguacate
      synonyms: [palta]
      topic: Frutas y verduras
    orange:
      question: La horchata de Alboraya sale de un tubérculo diminuto, la BEEP!
      answer: chufa
      reject: [arroz]
      topic: Bebidas
    red:
      question: La nuez moscada viene envuelta en un encaje rojo, otra especia llamada BEEP!
      answer: macis
      topic: Especias y salsas

  - id: 25
    special: steal
    green:
      question: Quien pica BEEP! llora sin tener ninguna pena.
      answer: cebolla
      topic: Frutas y verduras
    yellow:
      question: En la dehesa, el cerdo ibérico se da un festín de BEEP! bajo las encinas.
      answer: bellotas
      topic: Carnes y pescados
    orange:
      question: En Perú, el pescado crudo se baña en limón y ají y se convierte en BEEP!
      answer: ceviche
      synonyms: [cebiche]
      topic: Platos
    red:
      question: En México, la salsa se muele en un mortero de piedra volcánica, el BEEP!
      answer: molcajete
      reject: [metate]
      topic: Utensilios y técnicas

  - id: 26
    green:
      question: "El maíz salta y estalla en la olla: ya hay BEEP! para la película."
      answer: palomitas
      synonyms: [pochoclo, cotufas, crispetas, cabritas]
      topic: Dulces y postres
    yellow:
      question: Con el brazo bien alto, en Asturias se escancia la BEEP!
      answer: sidra
      topic: Bebidas
    orange:
      question: De Mallorca se vuelve con una caja octogonal, y dentro va una BEEP!
      answer: ensaimada
      note: Su nombre viene de «saïm», manteca de cerdo.
      topic: Dulces y postres
    red:
      question: "Bajo la barbilla de la merluza se esconde un bocado de lujo: las BEEP!"
      answer: cocochas
      synonyms: [kokotxas]
      topic: Carnes y pescados

  - id: 27
    green:
      question: La madrastra ofrece a Blancanieves una BEEP! envenenada.
      answer: manzana
      topic: Cuentos y refranes
    yellow:
      question: "Alubias, chorizo y morcilla: contra el frío, Asturias tiene la BEEP!"
      answer: fabada
      topic: Platos
    orange:
      question: La mermelada espesa gracias a la BEEP! de la fruta.
      answer: pectina
      reject: [gelatina]
      topic: Dulces y postres
    red:
      question: El pimiento seco, pequeño y redondo de Murcia es la BEEP!
      answer: ñora
      synonyms: [bola]
      reject: [choricero]
      topic: Especias y salsas
