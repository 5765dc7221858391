<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>&amp;About qtboard</source>
        <translation>Acerca &amp;de qtboard</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca de &amp;Qt</translation>
    </message>
    <message>
        <source>About qtboard</source>
        <translation>Acerca de qtboard</translation>
    </message>
    <message>
        <source>Every language but English is model-translated.</source>
        <translation>Todos los idiomas, salvo el inglés, están traducidos por un modelo.</translation>
    </message>
    <message>
        <source>Table shuffleboard and air hockey: play, change the rules, scrub the replay, read the physics.</source>
        <translation>Shuffleboard de mesa y hockey de aire: juega, cambia las reglas, recorre la repetición y descubre la física.</translation>
    </message>
    <message>
        <source>Your files are in {folder}</source>
        <translation>Tus archivos están en {folder}</translation>
    </message>
    <message>
        <source>qtboard is independent of every rules body and table maker. Its sources are in Help, under Credits.</source>
        <translation>qtboard es independiente de toda federación y de todo fabricante de mesas. Sus fuentes están en Ayuda, en Créditos.</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>%n times in 10</source>
        <comment>%n time in 10</comment>
        <translation>
            <numerusform>%n vez de cada 10</numerusform>
            <numerusform>%n veces de cada 10</numerusform>
        </translation>
    </message>
    <message>
        <source>Against an equal, wins the match {often}.</source>
        <translation>Contra un igual, gana el partido {often}.</translation>
    </message>
    <message>
        <source>Aim at the middle of the far end.</source>
        <translation>Apunta al centro del fondo.</translation>
    </message>
    <message>
        <source>Aim {offset} further {way}, for the plank&apos;s curve.</source>
        <translation>Apunta {offset} más {way}, por la curva de la pista.</translation>
    </message>
    <message>
        <source>Aim {offset} {way} of the middle of the far end.</source>
        <translation>Apunta {offset} {way} del centro del fondo.</translation>
    </message>
    <message>
        <source>Block for {weight}</source>
        <translation>Cubrir {weight}</translation>
    </message>
    <message>
        <source>Block, short of the points</source>
        <translation>Bloquear, antes de los puntos</translation>
    </message>
    <message>
        <source>Bump {weight} up to a {value}</source>
        <translation>Subir {weight} a {value}</translation>
    </message>
    <message>
        <source>Go around {weight}</source>
        <translation>Rodear {weight}</translation>
    </message>
    <message>
        <source>Hit {weight} a quarter {way}.</source>
        <translation>Golpea {weight} un cuarto {way}.</translation>
    </message>
    <message>
        <source>Hit {weight} full.</source>
        <translation>Golpea {weight} de lleno.</translation>
    </message>
    <message>
        <source>Hit {weight} half {way}.</source>
        <translation>Golpea {weight} medio disco {way}.</translation>
    </message>
    <message>
        <source>Hit {weight} thinly, {way} of its centre.</source>
        <translation>Roza {weight}, {way} de su centro.</translation>
    </message>
    <message>
        <source>It bumps {weight} up to a {value} or better ({often}).</source>
        <translation>Sube {weight} a {value} o más ({often}).</translation>
    </message>
    <message>
        <source>It knocks off {weight} ({often}).</source>
        <translation>Saca {weight} ({often}).</translation>
    </message>
    <message>
        <source>It leaves every weight where it is ({often}).</source>
        <translation>Deja todos los discos donde están ({often}).</translation>
    </message>
    <message>
        <source>It moves {weight} on ({often}).</source>
        <translation>Adelanta {weight} ({often}).</translation>
    </message>
    <message>
        <source>It stays on ({often}).</source>
        <translation>Queda en juego ({often}).</translation>
    </message>
    <message>
        <source>It stays on as a {value} or better ({often}).</source>
        <translation>Queda como {value} o más ({often}).</translation>
    </message>
    <message>
        <source>It stops behind {weight} ({often}).</source>
        <translation>Se para pasado {weight}, a su abrigo ({often}).</translation>
    </message>
    <message>
        <source>It stops in front of {weight} ({often}).</source>
        <translation>Se para ante {weight} ({often}).</translation>
    </message>
    <message>
        <source>Knock off {count} of {side}&apos;s weights</source>
        <translation>Sacar {count} piezas de {side}</translation>
    </message>
    <message>
        <source>Knock off {weight}</source>
        <translation>Sacar {weight}</translation>
    </message>
    <message>
        <source>Knock off {weight} and stick</source>
        <translation>Sacar {weight} y quedarse</translation>
    </message>
    <message>
        <source>Lag for a hanger</source>
        <translation>Buscar un colgado</translation>
    </message>
    <message>
        <source>Lag to the corner</source>
        <translation>Arrimar a la esquina</translation>
    </message>
    <message>
        <source>Lag to the end</source>
        <translation>Arrimar al fondo</translation>
    </message>
    <message>
        <source>Lag to the {value}</source>
        <translation>Arrimar al {value}</translation>
    </message>
    <message>
        <source>Meet the left cushion {distance} from your end.</source>
        <translation>Toca la banda izquierda a {distance} de tu extremo.</translation>
    </message>
    <message>
        <source>Meet the right cushion {distance} from your end.</source>
        <translation>Toca la banda derecha a {distance} de tu extremo.</translation>
    </message>
    <message>
        <source>Play it at lag speed: a free slide would take {time}.</source>
        <translation>Tira con fuerza de arrime: un deslizamiento libre duraría {time}.</translation>
    </message>
    <message>
        <source>Play it firmly: a free slide would take {time}.</source>
        <translation>Tira con firmeza: un deslizamiento libre duraría {time}.</translation>
    </message>
    <message>
        <source>Play it hard: a free slide would take {time}.</source>
        <translation>Tira fuerte: un deslizamiento libre duraría {time}.</translation>
    </message>
    <message>
        <source>Play it softly: a free slide would take {time}.</source>
        <translation>Tira suave: un deslizamiento libre duraría {time}.</translation>
    </message>
    <message>
        <source>Start in the middle.</source>
        <translation>Sal del centro.</translation>
    </message>
    <message>
        <source>Start {gap} from the left edge.</source>
        <translation>Sal a {gap} del borde izquierdo.</translation>
    </message>
    <message>
        <source>Start {gap} from the right edge.</source>
        <translation>Sal a {gap} del borde derecho.</translation>
    </message>
    <message>
        <source>Tap {weight}</source>
        <translation>Tocar {weight}</translation>
    </message>
    <message>
        <source>The risk: it ends out of play ({often}).</source>
        <translation>El riesgo: acaba fuera de juego ({often}).</translation>
    </message>
    <message>
        <source>The risk: it knocks off {weight} ({often}).</source>
        <translation>El riesgo: saca {weight} ({often}).</translation>
    </message>
    <message>
        <source>The risk: it stops short of the {value} ({often}).</source>
        <translation>El riesgo: no llega al {value} ({often}).</translation>
    </message>
    <message>
        <source>The risk: {weight} stays on ({often}).</source>
        <translation>El riesgo: {weight} sigue en juego ({often}).</translation>
    </message>
    <message>
        <source>Throw the shot away</source>
        <translation>Desechar el tiro</translation>
    </message>
    <message>
        <source>Twist it anticlockwise, {turns} turns a second.</source>
        <translation>Dale giro antihorario, {turns} vueltas por segundo.</translation>
    </message>
    <message>
        <source>Twist it clockwise, {turns} turns a second.</source>
        <translation>Dale giro horario, {turns} vueltas por segundo.</translation>
    </message>
    <message>
        <source>Wins the match {often}.</source>
        <translation>Gana el partido {often}.</translation>
    </message>
    <message>
        <source>every time</source>
        <translation>siempre</translation>
    </message>
    <message>
        <source>hardly ever</source>
        <translation>casi nunca</translation>
    </message>
    <message>
        <source>left</source>
        <translation>a la izquierda</translation>
    </message>
    <message>
        <source>nearly always</source>
        <translation>casi siempre</translation>
    </message>
    <message>
        <source>right</source>
        <translation>a la derecha</translation>
    </message>
    <message>
        <source>{idea}, off both cushions</source>
        <translation>{idea}, a dos bandas</translation>
    </message>
    <message>
        <source>{idea}, off the left cushion</source>
        <translation>{idea}, por la banda izquierda</translation>
    </message>
    <message>
        <source>{idea}, off the right cushion</source>
        <translation>{idea}, por la banda derecha</translation>
    </message>
    <message>
        <source>{side}&apos;s blocker</source>
        <translation>el bloqueador de {side}</translation>
    </message>
    <message>
        <source>{side}&apos;s {value}</source>
        <translation>el {value} de {side}</translation>
    </message>
    <message>
        <source>{side}&apos;s {value} ({distance} from the end)</source>
        <translation>el {value} de {side} (a {distance} del fondo)</translation>
    </message>
</context>
<context>
    <name>Aids</name>
    <message>
        <source>In hand</source>
        <translation>En la mano</translation>
    </message>
</context>
<context>
    <name>AimAids</name>
    <message>
        <source>&amp;Ghost Path</source>
        <translation>&amp;Trayectoria prevista</translation>
    </message>
    <message>
        <source>&amp;Hand&apos;s Spread</source>
        <translation>&amp;Dispersión de la mano</translation>
    </message>
    <message>
        <source>Stopping &amp;Ring</source>
        <translation>&amp;Círculo de parada</translation>
    </message>
</context>
<context>
    <name>AirHockey</name>
    <message>
        <source>A 45° bank on the Robot Air Hockey Challenge&apos;s table keeps 0.84 of its speed along the rail.</source>
        <translation>Un tiro por banda a 45° en la mesa del Robot Air Hockey Challenge conserva 0,84 de su velocidad a lo largo de la banda.</translation>
    </message>
    <message>
        <source>A flat plate&apos;s drag coefficient, which overstates a round rim&apos;s.</source>
        <translation>El coeficiente de arrastre de una placa plana, mayor que el de un canto redondo.</translation>
    </message>
    <message>
        <source>A foul gives the opponent the puck. Play first runs on for {time}: a goal against the offender stands, and a goal by the offender does not (I.2).</source>
        <translation>Una falta da el disco al rival. Antes se deja seguir durante {time}: un gol contra el infractor vale, y un gol del infractor, no (I.2).</translation>
    </message>
    <message>
        <source>A glancing blow spins the puck.</source>
        <translation>Un golpe de refilón da efecto al disco.</translation>
    </message>
    <message>
        <source>A heavier puck floats lower, and needs more pressure to float at all.</source>
        <translation>Un disco más pesado flota más bajo y necesita más presión para empezar a flotar.</translation>
    </message>
    <message>
        <source>A mallet cannot reach that place.</source>
        <translation>Un mazo no llega hasta ahí.</translation>
    </message>
    <message>
        <source>A mallet chases the pointer no faster than this. The computer has the same limit.</source>
        <translation>El mazo sigue al puntero a esta velocidad como mucho. La máquina tiene el mismo límite.</translation>
    </message>
    <message>
        <source>A mallet that stands still can block a goal mouth of {width} or less.</source>
        <translation>Un mazo quieto puede tapar una portería de {width} o menos.</translation>
    </message>
    <message>
        <source>A puck left untouched on the centreline for {time} is faced off again.</source>
        <translation>Si nadie toca en {time} un disco que está en la línea central, hay otro saque neutral.</translation>
    </message>
    <message>
        <source>A puck that is slower than this stops.</source>
        <translation>Un disco más lento que esto se detiene.</translation>
    </message>
    <message>
        <source>A puck that leaves the table is the attacker&apos;s foul if the defender never touched it, and the defender&apos;s if the mallet charged forwards (VI.15).</source>
        <translation>Un disco que sale de la mesa es falta del atacante si el defensor no lo tocó, y del defensor si lo embistió con el mazo (VI.15).</translation>
    </message>
    <message>
        <source>A puck that lies untouched on the line for this long is faced off again.</source>
        <translation>Si nadie toca en este tiempo un disco que está en la línea, hay otro saque neutral.</translation>
    </message>
    <message>
        <source>A puck that meets a rail at more than {speed} leaves the table.</source>
        <translation>Un disco que da en una banda a más de {speed} sale de la mesa.</translation>
    </message>
    <message>
        <source>A puck that meets a rail or post faster than this, square on, leaves the table.</source>
        <translation>Un disco que da de frente en una banda o un poste a más velocidad sale de la mesa.</translation>
    </message>
    <message>
        <source>A run needs at least one step, with x, y and tilt for both mallets.</source>
        <translation>Una secuencia necesita al menos un paso, con x, y e inclinación para ambos mazos.</translation>
    </message>
    <message>
        <source>A set: best of 7 games</source>
        <translation>Un set: al mejor de 7 juegos</translation>
    </message>
    <message>
        <source>A thicker puck pushes more air aside.</source>
        <translation>Un disco más grueso desplaza más aire.</translation>
    </message>
    <message>
        <source>A time-out needs possession of the puck, or a dead puck (IV.3).</source>
        <translation>Para pedir tiempo muerto hay que tener la posesión, o el disco debe estar fuera de juego (IV.3).</translation>
    </message>
    <message>
        <source>After a plain block the rulebook is open; here the attacker gets the puck.</source>
        <translation>El reglamento no dice qué pasa tras un simple bloqueo; aquí el disco es para el atacante.</translation>
    </message>
    <message>
        <source>After a plain block the rulebook is open; here the defender gets the puck.</source>
        <translation>El reglamento no dice qué pasa tras un simple bloqueo; aquí el disco es para el defensor.</translation>
    </message>
    <message>
        <source>After this many in a face-off, a player&apos;s next gives the puck away.</source>
        <translation>Si un jugador supera este número en un saque neutral, cede el disco.</translation>
    </message>
    <message>
        <source>After this the possession clock starts, whether the puck has been struck or not.</source>
        <translation>Después arranca el reloj de posesión, se haya golpeado el disco o no.</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Air drag on the puck&apos;s edge, which grows with the square of its speed.</source>
        <translation>La resistencia del aire en el canto del disco, que crece con el cuadrado de su velocidad.</translation>
    </message>
    <message>
        <source>Air flow</source>
        <translation>Caudal de aire</translation>
    </message>
    <message>
        <source>Air gap</source>
        <translation>Capa de aire</translation>
    </message>
    <message>
        <source>Air hockey</source>
        <translation>Hockey de aire</translation>
    </message>
    <message>
        <source>Arm&apos;s mass</source>
        <translation>Masa del brazo</translation>
    </message>
    <message>
        <source>At {red}–{blue}</source>
        <translation>Con {red}–{blue}</translation>
    </message>
    <message>
        <source>Banks among them</source>
        <translation>De ellos, por banda</translation>
    </message>
    <message>
        <source>Banks that scored</source>
        <translation>Tiros por banda con gol</translation>
    </message>
    <message>
        <source>Blocked off the table</source>
        <translation>Fuera tras un bloqueo</translation>
    </message>
    <message>
        <source>Blocked off the table. The rulebook leaves this open; here {name} gets the puck.</source>
        <translation>Fuera tras un bloqueo. El reglamento no lo aclara; aquí el disco es para {name}.</translation>
    </message>
    <message>
        <source>Blower pressure</source>
        <translation>Presión del ventilador</translation>
    </message>
    <message>
        <source>Brunswick&apos;s patents US 3,773,325 and US 3,927,885, at second hand.</source>
        <translation>Patentes de Brunswick US 3,773,325 y US 3,927,885, según fuentes indirectas.</translation>
    </message>
    <message>
        <source>Centreline guard</source>
        <translation>Tope en la línea central</translation>
    </message>
    <message>
        <source>Centreline width</source>
        <translation>Ancho de línea central</translation>
    </message>
    <message>
        <source>Challenge match: best of 5 sets</source>
        <translation>Desafío: al mejor de 5 sets</translation>
    </message>
    <message>
        <source>Challenge match: best of 7 sets</source>
        <translation>Desafío: al mejor de 7 sets</translation>
    </message>
    <message>
        <source>Chosen from the top speed of professional shots in arXiv 2205.07657.</source>
        <translation>Elegida a partir de la velocidad máxima de los tiros profesionales en arXiv 2205.07657.</translation>
    </message>
    <message>
        <source>Chosen in the published range for a sharp hole, 0.60 to 0.63.</source>
        <translation>Elegido dentro del intervalo publicado para un orificio de borde vivo, de 0,60 a 0,63.</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Relojes</translation>
    </message>
    <message>
        <source>Discharge coefficient</source>
        <translation>Coeficiente de descarga</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>Distancia recorrida</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Resistencia</translation>
    </message>
    <message>
        <source>Drag at 400 Pa</source>
        <translation>Resistencia a 400 Pa</translation>
    </message>
    <message>
        <source>Either player may strike a puck that touches any part of the line.</source>
        <translation>Cualquiera puede golpear un disco que toque cualquier parte de la línea.</translation>
    </message>
    <message>
        <source>Either player may strike a puck that touches the centreline (I.11). Do not strike one that is wholly in the other half (VI.9), or take your mallet wholly past the line (VI.13).</source>
        <translation>Cualquiera puede golpear un disco que toca la línea central (I.11). No golpees uno que esté por completo en el campo contrario (VI.9) ni pases todo el mazo de la línea (VI.13).</translation>
    </message>
    <message>
        <source>End the time-out</source>
        <translation>Terminar el tiempo muerto</translation>
    </message>
    <message>
        <source>Face-off and serve</source>
        <translation>Saque neutral y saque</translation>
    </message>
    <message>
        <source>Face-off gap</source>
        <translation>Distancia en saque neutral</translation>
    </message>
    <message>
        <source>Face-off.</source>
        <translation>Saque neutral.</translation>
    </message>
    <message>
        <source>Face-off: keep clear of the puck and the centreline</source>
        <translation>Saque neutral: apártate del disco y de la línea central</translation>
    </message>
    <message>
        <source>False start by {name}. The face-off is taken again.</source>
        <translation>Salida en falso de {name}. Se repite el saque neutral.</translation>
    </message>
    <message>
        <source>Final x</source>
        <translation>x final</translation>
    </message>
    <message>
        <source>Final y</source>
        <translation>y final</translation>
    </message>
    <message>
        <source>First to {target}</source>
        <translation>A {target} goles</translation>
    </message>
    <message>
        <source>Floats above</source>
        <translation>Flota desde</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Foul by {name}: a second mallet on the table.</source>
        <translation>Falta de {name}: un segundo mazo en la mesa.</translation>
    </message>
    <message>
        <source>Foul by {name}: charged at the shot, and sent it off the table.</source>
        <translation>Falta de {name}: embistió el tiro y lo mandó fuera de la mesa.</translation>
    </message>
    <message>
        <source>Foul by {name}: lost hold of the mallet.</source>
        <translation>Falta de {name}: se le escapó el mazo.</translation>
    </message>
    <message>
        <source>Foul by {name}: misconduct for the second time.</source>
        <translation>Falta de {name}: conducta antideportiva por segunda vez.</translation>
    </message>
    <message>
        <source>Foul by {name}: palming the puck.</source>
        <translation>Falta de {name}: tocó el disco con la mano.</translation>
    </message>
    <message>
        <source>Foul by {name}: shot the puck off the table.</source>
        <translation>Falta de {name}: tiró el disco fuera de la mesa.</translation>
    </message>
    <message>
        <source>Foul by {name}: struck a puck that was wholly in the other half.</source>
        <translation>Falta de {name}: golpeó un disco que estaba por completo en el campo contrario.</translation>
    </message>
    <message>
        <source>Foul by {name}: the mallet went wholly past the centreline.</source>
        <translation>Falta de {name}: el mazo pasó por completo la línea central.</translation>
    </message>
    <message>
        <source>Foul by {name}: too long without a shot across the centreline.</source>
        <translation>Falta de {name}: demasiado tiempo sin pasar el disco de la línea central.</translation>
    </message>
    <message>
        <source>Foul by {name}: topping, with the mallet tilted onto the puck.</source>
        <translation>Falta de {name}: pisó el disco con el mazo inclinado.</translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation>Faltas</translation>
    </message>
    <message>
        <source>Fouls a game</source>
        <translation>Faltas por juego</translation>
    </message>
    <message>
        <source>Four games win a set, and ends change after each game (I.3).</source>
        <translation>Un set se gana con cuatro juegos, y se cambia de lado tras cada juego (I.3).</translation>
    </message>
    <message>
        <source>Free false starts</source>
        <translation>Salidas en falso permitidas</translation>
    </message>
    <message>
        <source>Free false starts for each player: {count}. The next gives the puck away.</source>
        <translation>Salidas en falso permitidas por jugador: {count}. La siguiente cede el disco.</translation>
    </message>
    <message>
        <source>Free shot</source>
        <translation>Tiro libre</translation>
    </message>
    <message>
        <source>From one goal line to the other.</source>
        <translation>De una línea de gol a la otra.</translation>
    </message>
    <message>
        <source>From one side rail to the other.</source>
        <translation>De una banda lateral a la otra.</translation>
    </message>
    <message>
        <source>From post to post. Real mouths plausibly run from 10.5 to 13.5 in.</source>
        <translation>De poste a poste. Las porterías reales miden, probablemente, de 10,5 a 13,5 in.</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Juego {number}</translation>
    </message>
    <message>
        <source>Game {number}, at {red}–{blue}</source>
        <translation>Juego {number}, con {red}–{blue}</translation>
    </message>
    <message>
        <source>Glide time</source>
        <translation>Tiempo de deslizamiento</translation>
    </message>
    <message>
        <source>Goal for {name} at {speed}.</source>
        <translation>Gol de {name} a {speed}.</translation>
    </message>
    <message>
        <source>Goal for {name} at {speed}: {red}–{blue}.</source>
        <translation>Gol de {name} a {speed}: {red}–{blue}.</translation>
    </message>
    <message>
        <source>Goal mouth</source>
        <translation>Ancho de portería</translation>
    </message>
    <message>
        <source>Goal-tending by {name}</source>
        <translation>{name} para un gol con la mano</translation>
    </message>
    <message>
        <source>Goals a game</source>
        <translation>Goles por juego</translation>
    </message>
    <message>
        <source>Goals to win</source>
        <translation>Goles para ganar</translation>
    </message>
    <message>
        <source>Gold Standard Games, at second hand.</source>
        <translation>Gold Standard Games, según fuentes indirectas.</translation>
    </message>
    <message>
        <source>Great American Recreation&apos;s 8 ft table, at second hand.</source>
        <translation>La mesa de 8 ft de Great American Recreation, según fuentes indirectas.</translation>
    </message>
    <message>
        <source>Hole diameter</source>
        <translation>Diámetro de orificios</translation>
    </message>
    <message>
        <source>Hole spacing</source>
        <translation>Paso entre orificios</translation>
    </message>
    <message>
        <source>How far a person&apos;s mallet can go into the other half, so that the foul can happen.</source>
        <translation>Cuánto puede entrar el mazo de una persona en el campo contrario, para que la falta sea posible.</translation>
    </message>
    <message>
        <source>How far the mallets must stay from the puck until it is released.</source>
        <translation>A qué distancia del disco deben quedarse los mazos hasta que se suelte.</translation>
    </message>
    <message>
        <source>How many each player may take in a game. One more is a matter of conduct.</source>
        <translation>Cuántos puede pedir cada jugador por juego. Uno más es conducta antideportiva.</translation>
    </message>
    <message>
        <source>How many games make the match.</source>
        <translation>Cuántos juegos tiene el partido.</translation>
    </message>
    <message>
        <source>In a face-off, stay {gap} from the puck and off the centreline until the puck is released, 1 to 4 s after the ready call (III.1–III.3).</source>
        <translation>En un saque neutral, mantente a {gap} del disco y fuera de la línea central hasta que se suelte el disco, de 1 a 4 s después del «listos» (III.1–III.3).</translation>
    </message>
    <message>
        <source>In a match the puck is struck with a mallet.</source>
        <translation>En un partido, el disco se golpea con un mazo.</translation>
    </message>
    <message>
        <source>It slows a bank shot along the rail, and spins the puck. Tracks of a real puck suggest about 0.17.</source>
        <translation>Frena el disco a lo largo de la banda y le da efecto. Las trayectorias de un disco real apuntan a 0,17, más o menos.</translation>
    </message>
    <message>
        <source>Jumping speed</source>
        <translation>Velocidad de salto</translation>
    </message>
    <message>
        <source>Length of a time-out</source>
        <translation>Duración del tiempo muerto</translation>
    </message>
    <message>
        <source>Mallet diameter</source>
        <translation>Diámetro del mazo</translation>
    </message>
    <message>
        <source>Mallet friction</source>
        <translation>Fricción del mazo</translation>
    </message>
    <message>
        <source>Mallet lost by {name}</source>
        <translation>{name} pierde el mazo</translation>
    </message>
    <message>
        <source>Mallet mass</source>
        <translation>Masa del mazo</translation>
    </message>
    <message>
        <source>Mallet restitution</source>
        <translation>Restitución del mazo</translation>
    </message>
    <message>
        <source>Mallets</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>Meeting the puck with a tilted mallet is topping (I.8).</source>
        <translation>Tocar el disco con el mazo inclinado es falta por pisarlo (I.8).</translation>
    </message>
    <message>
        <source>Misconduct by {name}</source>
        <translation>Conducta antideportiva de {name}</translation>
    </message>
    <message>
        <source>Misconduct costs a warning, then a foul, a technical foul, the game and the match (VII.1).</source>
        <translation>La conducta antideportiva cuesta una advertencia y luego una falta, una falta técnica, el juego y el partido (VII.1).</translation>
    </message>
    <message>
        <source>No goal: {name} fouled first.</source>
        <translation>Gol anulado: hubo falta previa de {name}.</translation>
    </message>
    <message>
        <source>Nobody plays the puck on the centreline. By a house rule, it is faced off again.</source>
        <translation>Nadie juega el disco en la línea central. Por regla de la casa, hay otro saque neutral.</translation>
    </message>
    <message>
        <source>One false start too many by {name}. {other} gets the puck.</source>
        <translation>Una salida en falso de más de {name}. El disco es para {other}.</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Un juego</translation>
    </message>
    <message>
        <source>Only the puck may be placed by hand, and only before a serve (I.5).</source>
        <translation>Solo el disco se puede colocar con la mano, y solo antes de un saque (I.5).</translation>
    </message>
    <message>
        <source>Palming (I.13), a second mallet (I.6) and a lost mallet (VI.7) are fouls. Goal-tending by hand is a technical foul, which gives one free shot at the open goal.</source>
        <translation>La mano (I.13), el segundo mazo (I.6) y la pérdida del mazo (VI.7) son faltas. Parar un gol con la mano es falta técnica y da un tiro libre a portería vacía.</translation>
    </message>
    <message>
        <source>Palming by {name}</source>
        <translation>Mano de {name}</translation>
    </message>
    <message>
        <source>Pausing the program is always free.</source>
        <translation>Pausar el programa nunca se sanciona.</translation>
    </message>
    <message>
        <source>Place the puck wholly in the server&apos;s own half (I.5).</source>
        <translation>Coloca el disco por completo en el campo de quien saca (I.5).</translation>
    </message>
    <message>
        <source>Play on after a foul</source>
        <translation>Ventaja tras una falta</translation>
    </message>
    <message>
        <source>Possession</source>
        <translation>Posesión</translation>
    </message>
    <message>
        <source>Possession clock</source>
        <translation>Reloj de posesión</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Puck</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Puck diameter</source>
        <translation>Diámetro del disco</translation>
    </message>
    <message>
        <source>Puck left on the centreline</source>
        <translation>Disco en la línea central</translation>
    </message>
    <message>
        <source>Puck mass</source>
        <translation>Masa del disco</translation>
    </message>
    <message>
        <source>Puck thickness</source>
        <translation>Grosor del disco</translation>
    </message>
    <message>
        <source>Rail friction</source>
        <translation>Fricción de la banda</translation>
    </message>
    <message>
        <source>Rail restitution</source>
        <translation>Restitución de la banda</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Bandas</translation>
    </message>
    <message>
        <source>Reach past the centreline</source>
        <translation>Alcance tras la línea central</translation>
    </message>
    <message>
        <source>Ready… strike when the ring goes</source>
        <translation>Listos… golpea cuando desaparezca el círculo</translation>
    </message>
    <message>
        <source>Rim drag coefficient</source>
        <translation>Coef. de arrastre del canto</translation>
    </message>
    <message>
        <source>Rule II.B.1 allows a mallet of less than 4 1/16 in and at most 6 oz.</source>
        <translation>La regla II.B.1 permite un mazo de menos de 4 1/16 in y de 6 oz como máximo.</translation>
    </message>
    <message>
        <source>Rule II.B.1 allows less than 4 1/16 in.</source>
        <translation>La regla II.B.1 permite menos de 4 1/16 in.</translation>
    </message>
    <message>
        <source>Rule II.B.1 allows up to 6 oz.</source>
        <translation>La regla II.B.1 permite hasta 6 oz.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Paradas</translation>
    </message>
    <message>
        <source>Second mallet used by {name}</source>
        <translation>{name} usa un segundo mazo</translation>
    </message>
    <message>
        <source>Send the puck back across the centreline within {time} (I.10).</source>
        <translation>Devuelve el disco al otro lado de la línea central en {time} como máximo (I.10).</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>Saque</translation>
    </message>
    <message>
        <source>Sets {red}–{blue}</source>
        <translation>Sets {red}–{blue}</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tiro</translation>
    </message>
    <message>
        <source>Shots a game</source>
        <translation>Tiros por juego</translation>
    </message>
    <message>
        <source>Shots on target</source>
        <translation>Tiros a portería</translation>
    </message>
    <message>
        <source>Side view, gap × {times}</source>
        <translation>Vista lateral, capa × {times}</translation>
    </message>
    <message>
        <source>Side view, true scale</source>
        <translation>Vista lateral, a escala real</translation>
    </message>
    <message>
        <source>Sliding friction</source>
        <translation>Fricción al rozar</translation>
    </message>
    <message>
        <source>Spin decay</source>
        <translation>Pérdida de efecto</translation>
    </message>
    <message>
        <source>Stopping speed</source>
        <translation>Velocidad de parada</translation>
    </message>
    <message>
        <source>Stops a person&apos;s mallet where the computer stops its own, so that it cannot foul at the centreline.</source>
        <translation>Detiene el mazo de una persona donde la máquina detiene el suyo, para que no cometa falta en la línea central.</translation>
    </message>
    <message>
        <source>Straight shots that scored</source>
        <translation>Tiros directos con gol</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Table length</source>
        <translation>Largo de la mesa</translation>
    </message>
    <message>
        <source>Table width</source>
        <translation>Ancho de la mesa</translation>
    </message>
    <message>
        <source>Technical foul by {name}: goal-tending by hand.</source>
        <translation>Falta técnica de {name}: paró un gol con la mano.</translation>
    </message>
    <message>
        <source>Technical foul by {name}: misconduct for the third time.</source>
        <translation>Falta técnica de {name}: conducta antideportiva por tercera vez.</translation>
    </message>
    <message>
        <source>That call must name a side.</source>
        <translation>Esa decisión debe indicar un equipo.</translation>
    </message>
    <message>
        <source>The Referee menu calls the fouls that a mouse cannot commit. Pausing is always free.</source>
        <translation>Desde el menú Árbitro se señalan las faltas que no se pueden cometer con un ratón. Pausar nunca se sanciona.</translation>
    </message>
    <message>
        <source>The Robot Air Hockey Challenge&apos;s baseline, fitted on a smaller table.</source>
        <translation>El valor de referencia del Robot Air Hockey Challenge, calibrado en una mesa más pequeña.</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>El atacante</translation>
    </message>
    <message>
        <source>The coefficient of friction when the blower is too weak to lift the puck.</source>
        <translation>El coeficiente de fricción cuando el ventilador no logra levantar el disco.</translation>
    </message>
    <message>
        <source>The defender</source>
        <translation>El defensor</translation>
    </message>
    <message>
        <source>The face-off&apos;s winner serves first in games 3, 5 and 7, and its loser in the others.</source>
        <translation>Quien gana el saque neutral saca primero en los juegos 3, 5 y 7, y quien lo pierde, en los demás.</translation>
    </message>
    <message>
        <source>The first side to score this many wins the game. A new target is tested at the next goal.</source>
        <translation>Gana el juego quien llega primero a estos goles. Un nuevo objetivo se comprueba en el siguiente gol.</translation>
    </message>
    <message numerus="yes">
        <source>The first to %n sets wins the match.</source>
        <comment>The first to %n set wins the match.</comment>
        <translation>
            <numerusform>Gana el partido quien llega primero a %n set.</numerusform>
            <numerusform>Gana el partido quien llega primero a %n sets.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first to {target} wins the game (I.1). Own goals count.</source>
        <translation>Gana el juego quien llega primero a {target} (I.1). Los autogoles cuentan.</translation>
    </message>
    <message>
        <source>The foul is waved off if the offender concedes a goal in this time.</source>
        <translation>La falta se anula si el infractor recibe un gol en este tiempo.</translation>
    </message>
    <message>
        <source>The free shot missed. By a house rule play goes on, and {name} may defend.</source>
        <translation>Tiro libre fallado. Por regla de la casa, el juego sigue y {name} puede defender.</translation>
    </message>
    <message>
        <source>The holes lie on a square grid of this pitch.</source>
        <translation>Los orificios forman una cuadrícula con esta separación.</translation>
    </message>
    <message>
        <source>The mass and thickness stay as they are, so a smaller puck needs more pressure to float.</source>
        <translation>La masa y el grosor no cambian, así que un disco más pequeño necesita más presión para flotar.</translation>
    </message>
    <message>
        <source>The match has already begun.</source>
        <translation>El partido ya ha empezado.</translation>
    </message>
    <message>
        <source>The match is over. Start a new one, or play on from an earlier moment.</source>
        <translation>El partido ha terminado. Empieza otro o sigue jugando desde un momento anterior.</translation>
    </message>
    <message>
        <source>The mean of 0.2125 /s along and 0.2562 /s across the Robot Air Hockey Challenge&apos;s table.</source>
        <translation>La media de 0,2125 /s a lo largo y 0,2562 /s a lo ancho de la mesa del Robot Air Hockey Challenge.</translation>
    </message>
    <message>
        <source>The part of a player&apos;s arm that joins in a strike. With the mallet it makes 1.34 kg.</source>
        <translation>La parte del brazo que interviene en el golpe. Con el mazo suma 1,34 kg.</translation>
    </message>
    <message>
        <source>The players change ends</source>
        <translation>Cambio de lado</translation>
    </message>
    <message>
        <source>The players change ends.</source>
        <translation>Los jugadores cambian de lado.</translation>
    </message>
    <message>
        <source>The pressure under the table. More lifts the puck higher, and it glides further; too little, and it slides.</source>
        <translation>La presión bajo la mesa. Con más, el disco flota más alto y llega más lejos; con muy poca, roza.</translation>
    </message>
    <message>
        <source>The puck is in play.</source>
        <translation>El disco está en juego.</translation>
    </message>
    <message>
        <source>The puck is launched at {speed}.</source>
        <translation>El disco se lanza a {speed}.</translation>
    </message>
    <message>
        <source>The puck left the table from the face-off, which is taken again.</source>
        <translation>El disco salió de la mesa en el saque neutral, que se repite.</translation>
    </message>
    <message>
        <source>The puck meets a rail at {speed}, and leaves the table.</source>
        <translation>El disco da en una banda a {speed} y sale de la mesa.</translation>
    </message>
    <message>
        <source>The puck slides: it needs more than {pressure} to float.</source>
        <translation>El disco roza la mesa: necesita más de {pressure} para flotar.</translation>
    </message>
    <message>
        <source>The rate at which a floating puck loses speed. It is scaled by one over the air gap, which is a modelling choice: shear in the film explains only 5 % of it.</source>
        <translation>El ritmo al que pierde velocidad un disco que flota. Es inversamente proporcional a la capa de aire, por decisión del modelo: la cizalladura en la capa solo explica el 5 %.</translation>
    </message>
    <message>
        <source>The rate at which the puck loses spin.</source>
        <translation>El ritmo al que el disco pierde efecto.</translation>
    </message>
    <message>
        <source>The rulebook names nobody. Many players give the puck to the defender.</source>
        <translation>El reglamento no lo dice. Muchos jugadores dan el disco al defensor.</translation>
    </message>
    <message>
        <source>The share of an ideal jet&apos;s flow that a real hole passes.</source>
        <translation>La fracción del caudal de un chorro ideal que pasa por un orificio real.</translation>
    </message>
    <message>
        <source>The share of its closing speed with which the puck leaves a mallet.</source>
        <translation>La fracción de la velocidad de aproximación con la que el disco sale del mazo.</translation>
    </message>
    <message>
        <source>The share of its speed towards a rail that the puck comes back with.</source>
        <translation>La fracción de su velocidad hacia la banda con la que vuelve el disco.</translation>
    </message>
    <message>
        <source>The time to send the puck back across the centreline.</source>
        <translation>El tiempo para devolver el disco al otro lado de la línea central.</translation>
    </message>
    <message>
        <source>The value in the Robot Air Hockey Challenge&apos;s simulator; not a measurement.</source>
        <translation>El valor del simulador del Robot Air Hockey Challenge; no es una medición.</translation>
    </message>
    <message>
        <source>Their speed (m/s)</source>
        <translation>Su velocidad (m/s)</translation>
    </message>
    <message>
        <source>There is no referee in practice.</source>
        <translation>En la práctica no hay árbitro.</translation>
    </message>
    <message>
        <source>There is no time-out to end.</source>
        <translation>No hay ningún tiempo muerto que terminar.</translation>
    </message>
    <message>
        <source>There is one puck, and one mallet a side.</source>
        <translation>Hay un solo disco, y un mazo por lado.</translation>
    </message>
    <message>
        <source>Three mallet diameters, as in Brunswick&apos;s patent.</source>
        <translation>Tres diámetros de mazo, como en la patente de Brunswick.</translation>
    </message>
    <message>
        <source>Time to serve</source>
        <translation>Tiempo para sacar</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>Tiempo muerto</translation>
    </message>
    <message>
        <source>Time-out for {name}</source>
        <translation>Tiempo muerto de {name}</translation>
    </message>
    <message>
        <source>Time-out for {name}.</source>
        <translation>Tiempo muerto de {name}.</translation>
    </message>
    <message>
        <source>Time-outs</source>
        <translation>Tiempos muertos</translation>
    </message>
    <message>
        <source>Time-outs and conduct</source>
        <translation>Tiempos muertos y conducta</translation>
    </message>
    <message>
        <source>Time-outs for each player in a game: {count}, of {time}, in possession or with the puck dead (IV.3). One more is misconduct (IV.4).</source>
        <translation>Tiempos muertos por jugador y juego: {count}, de {time}, con la posesión o con el disco fuera de juego (IV.3). Uno más es conducta antideportiva (IV.4).</translation>
    </message>
    <message>
        <source>Top mallet speed</source>
        <translation>Velocidad máx. del mazo</translation>
    </message>
    <message>
        <source>USAA Challenge Match Rules, 3.1.</source>
        <translation>Reglas de partidos de desafío de la USAA, 3.1.</translation>
    </message>
    <message>
        <source>USAA Rules of Play, {rule}.</source>
        <translation>Reglas de juego de la USAA, {rule}.</translation>
    </message>
    <message>
        <source>Where each shot was struck; red attacks to the right. A disc scored, along its line (dashed for a bank). A large ring was on target, and a small one wide. Click a disc to review its goal.</source>
        <translation>Desde dónde salió cada tiro; Rojo ataca hacia la derecha. Un círculo lleno fue gol, por su línea (discontinua si fue por banda). Un aro grande iba a puerta, y uno pequeño, fuera. Haz clic en un círculo lleno para repasar su gol.</translation>
    </message>
    <message>
        <source>Who gets a puck that leaves the table after a plain block.</source>
        <translation>Quién recibe un disco que sale de la mesa tras un simple bloqueo.</translation>
    </message>
    <message>
        <source>Whoever concedes serves, may place the puck by hand, and has {time} (I.4, I.5).</source>
        <translation>Saca quien recibe el gol; puede colocar el disco con la mano y tiene {time} (I.4, I.5).</translation>
    </message>
    <message>
        <source>Wider holes feed more air under the puck, and ask more of the blower.</source>
        <translation>Los orificios más anchos meten más aire bajo el disco y exigen más al ventilador.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Cómo se gana</translation>
    </message>
    <message>
        <source>holes drawn × {times}</source>
        <translation>orificios dibujados × {times}</translation>
    </message>
    <message>
        <source>must be more than puck.diameter, {least}, and at most table.width, {most}</source>
        <translation>debe ser mayor que puck.diameter, {least}, y como máximo table.width, {most}</translation>
    </message>
    <message>
        <source>puck is missing. It must be an object with at least x and y</source>
        <translation>falta puck. Debe ser un objeto con x e y como mínimo</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>roza</translation>
    </message>
    <message>
        <source>the holes would pass {flow} and the blower delivers {delivery}: with them it must be below {most}</source>
        <translation>los orificios dejarían pasar {flow} y el ventilador da {delivery}: con ellos debe ser menor que {most}</translation>
    </message>
    <message>
        <source>the puck must float at {pressure}: with this puck.mass it must be wider than {least}</source>
        <translation>el disco debe flotar a {pressure}: con este puck.mass debe medir más de {least} de ancho</translation>
    </message>
    <message>
        <source>this puck and mallet need at least {least} to play in</source>
        <translation>este disco y este mazo necesitan al menos {least} para jugar</translation>
    </message>
    <message>
        <source>{key} is {value}, but {reason}</source>
        <translation>{key} es {value}, pero {reason}</translation>
    </message>
    <message>
        <source>{key} is {value}, which puts the puck {depth} into a rail. Its centre must be {radius} from every rail and post</source>
        <translation>{key} es {value}, lo que mete el disco {depth} en una banda. Su centro debe estar a {radius} de toda banda y todo poste</translation>
    </message>
    <message>
        <source>{level} · {style}</source>
        <translation>{level} · {style}</translation>
    </message>
    <message>
        <source>{level}, reacts in {time}</source>
        <translation>{level}, reacciona en {time}</translation>
    </message>
    <message>
        <source>{name} conceded, so the foul is waved off.</source>
        <translation>{name} recibió un gol, así que se anula la falta.</translation>
    </message>
    <message>
        <source>{name} forfeits the game: misconduct for the fourth time.</source>
        <translation>{name} pierde el juego: conducta antideportiva por cuarta vez.</translation>
    </message>
    <message>
        <source>{name} forfeits the match: misconduct for the fifth time.</source>
        <translation>{name} pierde el partido: conducta antideportiva por quinta vez.</translation>
    </message>
    <message>
        <source>{name} has a free shot at the open goal.</source>
        <translation>{name} tiene un tiro libre a portería vacía.</translation>
    </message>
    <message>
        <source>{name} has no time-out left, and asking for one is misconduct.</source>
        <translation>{name} ya no tiene tiempos muertos, y pedir otro es conducta antideportiva.</translation>
    </message>
    <message>
        <source>{name} has not served, so the possession clock starts.</source>
        <translation>{name} no ha sacado, así que arranca el reloj de posesión.</translation>
    </message>
    <message>
        <source>{name} is not a call in air hockey. The calls are {calls}.</source>
        <translation>{name} no es una decisión arbitral del hockey de aire. Las que hay son {calls}.</translation>
    </message>
    <message>
        <source>{name} is warned for misconduct.</source>
        <translation>{name} recibe una advertencia por conducta antideportiva.</translation>
    </message>
    <message>
        <source>{name} serves.</source>
        <translation>Saca {name}.</translation>
    </message>
    <message>
        <source>{name} to serve: strike the puck, or click to place it first</source>
        <translation>Saca {name}: golpea el disco o haz clic para colocarlo antes</translation>
    </message>
    <message>
        <source>{name} wins the face-off.</source>
        <translation>{name} gana el saque neutral.</translation>
    </message>
    <message>
        <source>{name} wins the game, {won}–{lost}.</source>
        <translation>{name} gana el juego por {won}–{lost}.</translation>
    </message>
    <message>
        <source>{name} wins the match.</source>
        <translation>{name} gana el partido.</translation>
    </message>
    <message>
        <source>{name} wins the set by {won} games to {lost}.</source>
        <translation>{name} gana el set por {won} juegos a {lost}.</translation>
    </message>
    <message>
        <source>{name}&apos;s mallet</source>
        <translation>Mazo de {name}</translation>
    </message>
</context>
<context>
    <name>AirHockeyHelp</name>
    <message>
        <source>A hard shot arrives before anyone can react, so attack is hiding the shot. Keep the puck moving in a drift, and play every shot from one wind-up. A cross goes straight to the far corner, and a cut, struck off centre, to the other. An under is a bank that passes behind the defender&apos;s mallet, and an over passes in front. A time delay is a pause between the wind-up and the shot.</source>
        <translation>Un tiro fuerte llega antes de que nadie reaccione, así que atacar es ocultar el tiro. Mantén el disco en movimiento y lanza todos los tiros con la misma preparación. El cruzado va recto a la esquina lejana, y el cortado, golpeado de lado, a la otra. La banda por detrás pasa tras el mazo del defensor, y la banda por delante, ante él. El retardo es una pausa entre la preparación y el tiro.</translation>
    </message>
    <message>
        <source>A rail takes some of the puck&apos;s speed, and its friction gives spin. A very hard hit on a rail sends the puck off the table. A mallet chases your pointer with a top speed, so a slow hand gives a soft touch.</source>
        <translation>La banda le quita algo de velocidad al disco, y su fricción le da efecto. Un golpe muy fuerte contra la banda lo saca de la mesa. El mazo sigue a tu puntero, hasta una velocidad máxima, así que una mano lenta da un toque suave.</translation>
    </message>
    <message>
        <source>About air hockey</source>
        <translation>Sobre el hockey de aire</translation>
    </message>
    <message>
        <source>Air from the holes lifts the puck on a film a fraction of a millimetre thick. More pressure lifts it higher, and it glides further. With too little it lands and slides.</source>
        <translation>El aire de los orificios levanta el disco sobre una capa de una fracción de milímetro. Con más presión flota más alto y llega más lejos. Con muy poca, se posa y roza la mesa.</translation>
    </message>
    <message>
        <source>Bringing a tilted mallet down on the puck is topping, a foul (I.8) that gives the other side the puck. To stop the puck legally, draw the mallet back as it arrives.</source>
        <translation>Bajar el mazo inclinado sobre el disco es pisarlo, una falta (I.8) que da el disco al rival. Para pararlo sin falta, retira el mazo cuando llegue.</translation>
    </message>
    <message>
        <source>Engineers at Brunswick developed the game from 1969 to 1972. The holes and the goal of this table follow that company&apos;s patents, and its rules are the USAA&apos;s of 2020.</source>
        <translation>Ingenieros de Brunswick desarrollaron el juego de 1969 a 1972. Los agujeros y la portería de esta mesa siguen las patentes de esa empresa, y sus reglas son las de la USAA de 2020.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>How far to trust it</source>
        <translation>Hasta dónde es fiable</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Physics of the puck</source>
        <translation>Física del disco</translation>
    </message>
    <message>
        <source>Rails and mallets</source>
        <translation>Bandas y mazos</translation>
    </message>
    <message>
        <source>Rule numbers</source>
        <translation>Números de las reglas</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tiros</translation>
    </message>
    <message>
        <source>Stand about 8 inches out, where one mallet covers both corners, and shift with the puck. For a bank, pull back to the corner of the goal on that rail&apos;s side. Click a goal in the referee&apos;s log to see why it went in.</source>
        <translation>Colócate a unas 8 pulgadas de la portería, donde un mazo cubre las dos esquinas, y acompaña al disco. Ante un tiro por banda, retrocede a la esquina del lado de esa banda. Haz clic en un gol del acta del árbitro para ver por qué entró.</translation>
    </message>
    <message>
        <source>Strike the puck into the far goal, and keep it out of yours. A computer opponent sees the puck and your mallet one reaction time late, and judges a bank shot worse than a straight one. The champion&apos;s 90 ms is faster than any person: a world champion puts the limit at 120 ms.</source>
        <translation>Mete el disco en la portería del fondo y evita que entre en la tuya. La máquina ve el disco y tu mazo con el retraso de su tiempo de reacción, y juzga peor un tiro por banda que uno recto. Los 90 ms del campeón superan a cualquier persona: un campeón del mundo sitúa el límite en 120 ms.</translation>
    </message>
    <message>
        <source>The air cushion</source>
        <translation>El colchón de aire</translation>
    </message>
    <message>
        <source>The air drag on the rim is a flat plate&apos;s, which is too high. The decay of spin comes from a simulator, not a measurement. Real goal mouths may be anywhere from 10.5 to 13.5 inches wide.</source>
        <translation>La resistencia del aire en el canto es la de una placa plana, que es excesiva. La pérdida de efecto viene de un simulador, no de una medición. Las porterías reales pueden medir entre 10,5 y 13,5 pulgadas de ancho.</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>La idea</translation>
    </message>
    <message>
        <source>The model is flat, so the puck never flies, flips or bounces out of the goal. Officials, interference (IV.5), noise (VI.10) and one maker&apos;s rule on the face-off circle are not modelled.</source>
        <translation>El modelo es plano, así que el disco nunca vuela, ni se voltea, ni rebota fuera de la portería. No se simulan los jueces, la interferencia (IV.5), el ruido (VI.10) ni la regla de un fabricante sobre el círculo de saque neutral.</translation>
    </message>
    <message>
        <source>The puck&apos;s drag is the mean of two rates measured on a smaller robot table, which may have been tilted. Shear in the film explains only 5 % of it: scaling all of it with the gap is a modelling choice.</source>
        <translation>La resistencia del disco es la media de dos valores medidos en una mesa para robots más pequeña, que quizá estaba inclinada. La cizalladura en la capa de aire solo explica el 5 %: hacerla depender toda del grosor de la capa es una decisión del modelo.</translation>
    </message>
    <message>
        <source>The referee follows the rules of the United States Air Hockey Association (USAA): I.10 is section I, rule 10. Fouls that a pointer cannot commit, such as palming, are called from the Referee menu.</source>
        <translation>El árbitro sigue las reglas de la United States Air Hockey Association (USAA): I.10 es la sección I, regla 10. Las faltas que no se pueden cometer con un puntero, como la mano, se señalan desde el menú Árbitro.</translation>
    </message>
    <message>
        <source>The rulebook marks no area in front of the goal, so your mallet may stand anywhere in your half. Parking it in the goal does not close it: the mouth is three mallets wide, with room for the puck on each side.</source>
        <translation>El reglamento no marca ningún área ante la portería, así que tu mazo puede estar en cualquier punto de tu mitad. Dejarlo en la portería no la cierra: mide tres mazos de ancho, y el disco cabe por cada lado.</translation>
    </message>
    <message>
        <source>The triangle defence</source>
        <translation>La defensa en triángulo</translation>
    </message>
    <message>
        <source>Topping</source>
        <translation>Pisar el disco</translation>
    </message>
    <message>
        <source>Why there is no crease</source>
        <translation>Por qué no hay área</translation>
    </message>
</context>
<context>
    <name>Amendments</name>
    <message>
        <source>Now in force. {changes}.</source>
        <translation>Ya en vigor. {changes}.</translation>
    </message>
    <message>
        <source>Regime changed. {changes}.</source>
        <translation>Cambio en la modalidad. {changes}.</translation>
    </message>
    <message>
        <source>That regime is for another game. Start a new match to play it.</source>
        <translation>Esa modalidad es de otro juego. Empieza un partido nuevo para usarla.</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <translation>{setting}: {value}</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>The match cannot be saved automatically in {folder} ({reason}). It is still in memory: make room there, or use Save As to put it somewhere else.</source>
        <translation>El partido no se puede guardar automáticamente en {folder} ({reason}). Sigue en memoria: libera espacio ahí o usa Guardar como para ponerlo en otro lugar.</translation>
    </message>
</context>
<context>
    <name>AxisEditor</name>
    <message>
        <source>Nothing else</source>
        <translation>Nada más</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Hint</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>Latest ruling</source>
        <translation>Última decisión</translation>
    </message>
</context>
<context>
    <name>BannerController</name>
    <message>
        <source>Back to Live</source>
        <translation>Volver al juego</translation>
    </message>
    <message>
        <source>Choose with a button, or with the number keys.</source>
        <translation>Elige con un botón o con las teclas numéricas.</translation>
    </message>
    <message>
        <source>Getting the engine ready. The first start takes longest.</source>
        <translation>Preparando el motor. El primer inicio es el más lento.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Scoresheet</source>
        <translation>Planilla</translation>
    </message>
    <message>
        <source>The match is over. Drag the timeline to go through it.</source>
        <translation>El partido ha terminado. Arrastra la línea de tiempo para repasarlo.</translation>
    </message>
    <message>
        <source>This is the replay.</source>
        <translation>Esto es la repetición.</translation>
    </message>
</context>
<context>
    <name>Bots</name>
    <message>
        <source>The bot {name} cannot play: {cause}</source>
        <translation>El bot {name} no puede jugar: {cause}</translation>
    </message>
    <message>
        <source>a saved match never loads a bot. To play it again, choose it in New Match</source>
        <translation>un partido guardado nunca carga un bot. Para volver a jugar contra él, elígelo en Nuevo partido</translation>
    </message>
    <message>
        <source>act needs one action for each side that you play now: {needed}, and not {given}</source>
        <translation>act necesita una acción por cada equipo con el que juegas ahora: {needed}, y no {given}</translation>
    </message>
    <message>
        <source>calling it raised {error}</source>
        <translation>al llamarlo se produjo {error}</translation>
    </message>
    <message>
        <source>it gave no answer in {limit}</source>
        <translation>no respondió en {limit}</translation>
    </message>
    <message>
        <source>it has no class with a method act(self, state)</source>
        <translation>no tiene ninguna clase con un método act(self, state)</translation>
    </message>
    <message>
        <source>it is not Python: {reason}</source>
        <translation>no es Python: {reason}</translation>
    </message>
    <message>
        <source>it took more than {limit} to load</source>
        <translation>tardó más de {limit} en cargarse</translation>
    </message>
    <message>
        <source>its process ended without an answer</source>
        <translation>su proceso terminó sin responder</translation>
    </message>
    <message>
        <source>line {line} of {file} raised {error}</source>
        <translation>la línea {line} de {file} produjo {error}</translation>
    </message>
    <message>
        <source>opponent is None, but must be a level, a strength or a bot. PettingZoo has both sides</source>
        <translation>opponent es None, pero debe ser un nivel, una fuerza o un bot. PettingZoo ofrece los dos equipos</translation>
    </message>
    <message>
        <source>regime is {name}, which belongs to the other game&apos;s environment</source>
        <translation>regime es {name}, que pertenece al entorno del otro juego</translation>
    </message>
    <message>
        <source>render_mode is {value}, but must be rgb_array or None</source>
        <translation>render_mode es {value}, pero debe ser rgb_array o None</translation>
    </message>
    <message>
        <source>the action is {value}, but in this game it must be a qtboard.{kind}</source>
        <translation>la acción es {value}, pero en este juego debe ser un qtboard.{kind}</translation>
    </message>
    <message>
        <source>the action must be an array of numbers from -1 to 1, with the shape {shape} and no NaN</source>
        <translation>la acción debe ser un array de números de -1 a 1, con la forma {shape} y sin NaN</translation>
    </message>
    <message>
        <source>the match is over</source>
        <translation>el partido ha terminado</translation>
    </message>
    <message>
        <source>{file} has no class or object {name} with a method act(self, state)</source>
        <translation>{file} no tiene ninguna clase ni objeto {name} con un método act(self, state)</translation>
    </message>
    <message>
        <source>{key} is the class {name}, but must be an object of it: {name}()</source>
        <translation>{key} es la clase {name}, pero debe ser un objeto de ella: {name}()</translation>
    </message>
    <message>
        <source>{key} is {value}, but must be one of {levels}, a strength from 0 to 100, or an object with act(state)</source>
        <translation>{key} es {value}, pero debe ser uno de los niveles {levels}, una fuerza de 0 a 100 o un objeto con act(state)</translation>
    </message>
    <message>
        <source>{side} is None, so play has nobody to ask. Give it a level or a bot, or call act</source>
        <translation>{side} es None, así que play no tiene a quién preguntar. Indica un nivel o un bot, o llama a act</translation>
    </message>
</context>
<context>
    <name>CaptionOverlay</name>
    <message>
        <source>Getting the computer player ready, this once</source>
        <translation>Preparando al jugador de la máquina, solo esta vez</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Setting up the table, this once</source>
        <translation>Preparando la mesa, solo esta vez</translation>
    </message>
    <message>
        <source>{task}: step {done} of {total}</source>
        <translation>{task}: paso {done} de {total}</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>A blast is faster than {speed}.</source>
        <translation>Un cañonazo va a más de {speed}.</translation>
    </message>
    <message>
        <source>A corner is ahead of all others, even of a deeper hanger.</source>
        <translation>Una esquina va por delante de todo, incluso de un colgado más adelantado.</translation>
    </message>
    <message>
        <source>A corner, over the end and a side at once, is worth {value}.</source>
        <translation>Una esquina, que asoma a la vez por el fondo y por un lado, vale {value}.</translation>
    </message>
    <message>
        <source>A cushion runs along each side, and stops {gap} from each end.</source>
        <translation>Una banda recorre cada lado y termina a {gap} de cada extremo.</translation>
    </message>
    <message>
        <source>A good shot</source>
        <translation>Un tiro válido</translation>
    </message>
    <message>
        <source>A hanger that falls by itself is put back, and counts as deepest until it is struck.</source>
        <translation>Un colgado que se cae solo vuelve a su lugar, y cuenta como el más adelantado hasta que lo golpeen.</translation>
    </message>
    <message>
        <source>A hanger, over the far end however slightly, is worth {value}.</source>
        <translation>Un colgado, que asoma por el fondo por poco que sea, vale {value}.</translation>
    </message>
    <message>
        <source>A shot must stop wholly past the centre line.</source>
        <translation>Un tiro debe rebasar por completo la línea central.</translation>
    </message>
    <message>
        <source>A shot must stop wholly past the farther foul line.</source>
        <translation>Un tiro debe rebasar por completo la línea de falta lejana.</translation>
    </message>
    <message>
        <source>A shot must stop wholly past the nearer foul line.</source>
        <translation>Un tiro debe rebasar por completo la línea de falta cercana.</translation>
    </message>
    <message>
        <source>A shot that knocks an opponent off is removed, and all is put back as it was.</source>
        <translation>Un tiro que saca de la pista a un rival se retira, y todo vuelve a su lugar.</translation>
    </message>
    <message>
        <source>After three such lags, a coin toss decides.</source>
        <translation>Tras tres arrimes así, decide un sorteo.</translation>
    </message>
    <message>
        <source>All that a shot with no bank moved is put back.</source>
        <translation>Todo lo que mueva un tiro sin banda vuelve a su lugar.</translation>
    </message>
    <message>
        <source>Anywhere in play is worth {value}.</source>
        <translation>Quedar en juego vale {value}.</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>Línea central</translation>
    </message>
    <message>
        <source>Change ends after each frame.</source>
        <translation>Se cambia de extremo tras cada ronda.</translation>
    </message>
    <message>
        <source>Depths within {margin} of each other are level.</source>
        <translation>Una diferencia de hasta {margin} cuenta como la misma altura.</translation>
    </message>
    <message>
        <source>Do not blast at an empty plank, far harder than it takes to reach the end.</source>
        <translation>Con la pista vacía, no tires un cañonazo, mucho más fuerte de lo necesario para llegar al fondo.</translation>
    </message>
    <message>
        <source>Do not spin a shot at more than about {turns} turns a second.</source>
        <translation>No des a un tiro un efecto de más de unas {turns} vueltas por segundo.</translation>
    </message>
    <message>
        <source>Each offence takes {points} off the score, but never below 0. The shot stands.</source>
        <translation>Cada infracción resta {points} del marcador, que nunca baja de 0. El tiro vale.</translation>
    </message>
    <message>
        <source>Each side adds up all that it has in play.</source>
        <translation>Cada equipo suma todo lo que tiene en juego.</translation>
    </message>
    <message>
        <source>Each side in turn has the empty plank to itself, shoots {count}, and is scored alone.</source>
        <translation>Cada equipo, por turno, tiene la pista vacía para sí, tira {count} y puntúa por separado.</translation>
    </message>
    <message>
        <source>Every shot must also touch a cushion, or it is dead.</source>
        <translation>Además, todo tiro debe tocar una banda, o es nulo.</translation>
    </message>
    <message>
        <source>Foul line</source>
        <translation>Línea de falta</translation>
    </message>
    <message>
        <source>In a frame the sides shoot in turn, {count} each. The last shot is the hammer.</source>
        <translation>En una ronda, los equipos tiran por turnos, {count} cada uno. El último tiro es el martillo.</translation>
    </message>
    <message>
        <source>In an end the sides shoot in turn, {count} each. The last shot is the hammer.</source>
        <translation>En una entrada, los equipos tiran por turnos, {count} cada uno. El último tiro es el martillo.</translation>
    </message>
    <message>
        <source>It must lead by {lead}, or play goes on.</source>
        <translation>Debe llevar {lead} de diferencia; si no, se sigue jugando.</translation>
    </message>
    <message>
        <source>Let go before</source>
        <translation>Suelta antes</translation>
    </message>
    <message>
        <source>Let go wholly behind the line {distance} from your end, or the shot is lost.</source>
        <translation>Suelta por completo detrás de la línea que está a {distance} de tu extremo, o pierdes el tiro.</translation>
    </message>
    <message>
        <source>Nothing counts unless one of them is worth {value} or more.</source>
        <translation>Nada cuenta si no hay al menos un tiro que valga {value} o más.</translation>
    </message>
    <message>
        <source>One that is short is taken off, and what it struck stays moved.</source>
        <translation>Un tiro que se queda corto se retira, y lo que golpeó se queda donde esté.</translation>
    </message>
    <message>
        <source>Only one side scores: it adds up its rocks that are ahead of every opposing rock.</source>
        <translation>Solo anota un equipo: suma sus piedras que están por delante de todas las piedras rivales.</translation>
    </message>
    <message>
        <source>Only one side scores: it adds up its weights that are ahead of every opposing weight.</source>
        <translation>Solo anota un equipo: suma sus discos que están por delante de todos los discos rivales.</translation>
    </message>
    <message>
        <source>Partners stay at opposite ends of the table, so each plays every other time.</source>
        <translation>Los compañeros se quedan en extremos opuestos de la mesa, así que cada uno juega una vez sí y otra no.</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Sanciones</translation>
    </message>
    <message>
        <source>Play each end back the other way.</source>
        <translation>Cada entrada se juega en sentido contrario.</translation>
    </message>
    <message>
        <source>Red&apos;s weigh {red} each, and Blue&apos;s {blue}.</source>
        <translation>Los rojos pesan {red} cada uno, y los azules {blue}.</translation>
    </message>
    <message>
        <source>Shoot from the left. Each line is measured from the end closest to it. Not to scale.</source>
        <translation>Se tira desde la izquierda. Cada línea se mide desde el extremo que tiene más cerca. No está a escala.</translation>
    </message>
    <message>
        <source>Shoot within {time}.</source>
        <translation>Tira en {time} como máximo.</translation>
    </message>
    <message>
        <source>Short of the 1-line is worth 0.</source>
        <translation>Quedarse antes de la línea de 1 vale 0.</translation>
    </message>
    <message>
        <source>Taking turns</source>
        <translation>Los turnos</translation>
    </message>
    <message>
        <source>The finish is exact: a count that overshoots scores nothing, but passes the hammer as if it had.</source>
        <translation>El final es exacto: una suma que se pasa no puntúa, pero cede el martillo como si puntuara.</translation>
    </message>
    <message>
        <source>The match opens with a lag of one shot each, and the deeper one in play chooses who starts. Knocking the other off gives the choice away. A tie, or two misses, is shot again.</source>
        <translation>El partido se abre con un arrime de un tiro por equipo, y el que queda más adelantado en juego elige quién empieza. Sacar al otro de la pista cede la elección. Con empate o dos fallos, se repite.</translation>
    </message>
    <message>
        <source>The most spin allowed is {spin}.</source>
        <translation>El efecto máximo permitido es {spin}.</translation>
    </message>
    <message>
        <source>The plank is {length} by {width}, and the rocks are {across} across.</source>
        <translation>La pista mide {length} por {width}, y las piedras, {across} de diámetro.</translation>
    </message>
    <message>
        <source>The plank is {length} by {width}, and the weights are {across} across.</source>
        <translation>La pista mide {length} por {width}, y los discos, {across} de diámetro.</translation>
    </message>
    <message>
        <source>The plank&apos;s crown is {crown}, its sway {sway}, its lean {lean} and its warp {warp}.</source>
        <translation>La pista tiene un bombeo de {crown}, una comba de {sway}, una inclinación de {lean} y un alabeo de {warp}.</translation>
    </message>
    <message>
        <source>The plank&apos;s shape is “{shape}”.</source>
        <translation>La forma de la pista es «{shape}».</translation>
    </message>
    <message>
        <source>The same side always shoots first.</source>
        <translation>Siempre tira primero el mismo equipo.</translation>
    </message>
    <message>
        <source>The side that leads after end {frames} wins. A tie plays another.</source>
        <translation>Gana el equipo que va delante tras la entrada {frames}. Con empate, se juega otra.</translation>
    </message>
    <message>
        <source>The side that leads after frame {frames} wins. A tie plays another.</source>
        <translation>Gana el equipo que va delante tras la ronda {frames}. Con empate, se juega otra.</translation>
    </message>
    <message>
        <source>The side that leads with {target} or more after a frame wins.</source>
        <translation>Gana el equipo que va delante con {target} o más al terminar una ronda.</translation>
    </message>
    <message>
        <source>The side that leads with {target} or more after an end wins.</source>
        <translation>Gana el equipo que va delante con {target} o más al terminar una entrada.</translation>
    </message>
    <message>
        <source>The side that leads with {target} or more after equal turns wins. A tie plays on.</source>
        <translation>Gana el equipo que va delante con {target} o más tras los mismos turnos. Con empate, se sigue jugando.</translation>
    </message>
    <message>
        <source>The side that scored shoots first next time. If nobody did, the order is reversed.</source>
        <translation>El equipo que anotó tira primero la vez siguiente. Si nadie anotó, se invierte el orden.</translation>
    </message>
    <message>
        <source>The side that scored shoots second next time. If nobody did, the order is reversed.</source>
        <translation>El equipo que anotó tira segundo la vez siguiente. Si nadie anotó, se invierte el orden.</translation>
    </message>
    <message>
        <source>The sides take turns to shoot first.</source>
        <translation>Los equipos se turnan para tirar primero.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>The wax has a friction of {friction}.</source>
        <translation>La cera tiene una fricción de {friction}.</translation>
    </message>
    <message>
        <source>The winner of a coin toss chooses who starts.</source>
        <translation>Quien gana el sorteo con moneda elige quién empieza.</translation>
    </message>
    <message>
        <source>This is a {size} table.</source>
        <translation>La mesa es de {size}.</translation>
    </message>
    <message>
        <source>Touching a line counts for the band before it.</source>
        <translation>Si toca una línea, cuenta la zona anterior.</translation>
    </message>
    <message>
        <source>Two opponents that are {level} are a dead heat: only those ahead of them score.</source>
        <translation>Dos rivales {level} empatan: solo puntúa lo que esté por delante.</translation>
    </message>
    <message>
        <source>Two opponents that are {level} cancel each other, and the next ones score.</source>
        <translation>Dos rivales {level} se anulan, y puntúan los siguientes.</translation>
    </message>
    <message>
        <source>What each is worth</source>
        <translation>Cuánto vale cada tiro</translation>
    </message>
    <message>
        <source>Who scores</source>
        <translation>Quién anota</translation>
    </message>
    <message>
        <source>Wholly past the {line}-line is worth {value}.</source>
        <translation>Rebasar por completo la línea de {line} vale {value}.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Cómo se gana</translation>
    </message>
    <message>
        <source>too close to call by eye</source>
        <translation>que a simple vista están a la misma altura</translation>
    </message>
    <message>
        <source>within {margin} in depth</source>
        <translation>a la misma altura, con un margen de {margin},</translation>
    </message>
    <message>
        <source>{distance}</source>
        <translation>{distance}</translation>
    </message>
    <message>
        <source>{side} has a head start of {points}.</source>
        <translation>{side} empieza con {points} de ventaja.</translation>
    </message>
    <message>
        <source>{side} scores one point more in every zone.</source>
        <translation>{side} suma un punto más en cada zona.</translation>
    </message>
    <message>
        <source>{side} starts.</source>
        <translation>Empieza {side}.</translation>
    </message>
</context>
<context>
    <name>Channels</name>
    <message>
        <source>Acceleration on the path</source>
        <translation>Aceleración tangencial</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Momentum across</source>
        <translation>Momento a lo ancho</translation>
    </message>
    <message>
        <source>Momentum along</source>
        <translation>Momento a lo largo</translation>
    </message>
    <message>
        <source>Position across</source>
        <translation>Posición a lo ancho</translation>
    </message>
    <message>
        <source>Position along</source>
        <translation>Posición a lo largo</translation>
    </message>
    <message>
        <source>Sliding energy</source>
        <translation>Energía de traslación</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Spinning energy</source>
        <translation>Energía de rotación</translation>
    </message>
    <message>
        <source>Velocity across</source>
        <translation>Velocidad a lo ancho</translation>
    </message>
    <message>
        <source>Velocity along</source>
        <translation>Velocidad a lo largo</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A click shows the shot on the table.</source>
        <translation>Un clic muestra el tiro en la mesa.</translation>
    </message>
    <message>
        <source>Advice comes with the first shot.</source>
        <translation>Los consejos llegan con el primer tiro.</translation>
    </message>
    <message>
        <source>Best: {idea}, which works {odds} of the time.</source>
        <translation>Lo mejor: {idea}, que sale el {odds} de las veces.</translation>
    </message>
    <message>
        <source>Best: {idea}, with a chance of {odds} to win.</source>
        <translation>Lo mejor: {idea}, con un {odds} de opciones de ganar.</translation>
    </message>
    <message>
        <source>Brighter is better.</source>
        <translation>Cuanto más claro, mejor.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Elección</translation>
    </message>
    <message>
        <source>Click a shot to see it, or ↻ to try it again.</source>
        <translation>Haz clic en un tiro para verlo, o en ↻ para reintentarlo.</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>No shot yet</source>
        <translation>Aún no hay tiros</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugado</translation>
    </message>
    <message>
        <source>Points by which the best shot beats the one meant.</source>
        <translation>Puntos en que el mejor tiro supera al que se intentó.</translation>
    </message>
    <message>
        <source>Points lost in all.</source>
        <translation>Puntos perdidos en total.</translation>
    </message>
    <message>
        <source>Points lost in execution, by the hand&apos;s error. Below zero, it was lucky.</source>
        <translation>Puntos perdidos en la ejecución, por el error de la mano. Si es negativo, hubo suerte.</translation>
    </message>
    <message>
        <source>Refining…</source>
        <translation>Afinando…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tiro</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Sugerencia {number}</translation>
    </message>
    <message>
        <source>The choice cost {choice} points, and luck gave {execution}.</source>
        <translation>La elección costó {choice} puntos, y la suerte dio {execution}.</translation>
    </message>
    <message>
        <source>The choice cost {choice} points, and the execution {execution}.</source>
        <translation>La elección costó {choice} puntos, y la ejecución, {execution}.</translation>
    </message>
    <message>
        <source>The circled shot is worth {value} points on average.</source>
        <translation>El tiro rodeado vale {value} puntos de media.</translation>
    </message>
    <message>
        <source>The shot cost {points} points.</source>
        <translation>El tiro costó {points} puntos.</translation>
    </message>
    <message>
        <source>The shot did {points} points better than the best idea does on average.</source>
        <translation>El tiro dio {points} puntos más que la media de la mejor idea.</translation>
    </message>
    <message>
        <source>This shot is off the map.</source>
        <translation>Este tiro queda fuera del mapa.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>{idea}. It works {odds} of the time, and is worth {value} points on average.</source>
        <translation>{idea}. Sale el {odds} de las veces, y vale {value} puntos de media.</translation>
    </message>
    <message>
        <source>{idea}. The chance to win is {win}, and the shot works {odds} of the time.</source>
        <translation>{idea}. Hay un {win} de opciones de ganar, y el tiro sale el {odds} de las veces.</translation>
    </message>
    <message>
        <source>{name} lost {points} points here. Best: {idea}.</source>
        <translation>{name} perdió aquí {points} puntos. Lo mejor: {idea}.</translation>
    </message>
    <message>
        <source>{name} to shoot: chances to win</source>
        <translation>Tira {name}: opciones de ganar</translation>
    </message>
    <message>
        <source>{name} to shoot: ideas, odds and points</source>
        <translation>Tira {name}: ideas, opciones y puntos</translation>
    </message>
    <message>
        <source>{name}&apos;s chances against an equal</source>
        <translation>Opciones de {name} contra un igual</translation>
    </message>
    <message>
        <source>{number} · {odds}</source>
        <translation>{number} · {odds}</translation>
    </message>
    <message>
        <source>{place}: {name}</source>
        <translation>{place}: {name}</translation>
    </message>
    <message>
        <source>{place}: {name}. Best: {idea}.</source>
        <translation>{place}: {name}. Lo mejor: {idea}.</translation>
    </message>
    <message>
        <source>{points} is enough to win.</source>
        <translation>Basta con {points} para ganar.</translation>
    </message>
    <message>
        <source>{side} {chance}</source>
        <translation>{side} {chance}</translation>
    </message>
    <message>
        <source>{speed}, aimed {angle}: {value} points. Click to line it up.</source>
        <translation>{speed}, apuntando a {angle}: {value} puntos. Haz clic para prepararlo.</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>&amp;Review the Match</source>
        <translation>&amp;Revisar el partido</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Goles</translation>
    </message>
    <message>
        <source>Match &amp;Figures</source>
        <translation>&amp;Estadísticas del partido</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tiro</translation>
    </message>
    <message>
        <source>The coach&apos;s pages</source>
        <translation>Páginas del entrenador</translation>
    </message>
</context>
<context>
    <name>ComputerGamesDialog</name>
    <message>
        <source>&amp;Blue</source>
        <translation>A&amp;zul</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Juegos</translation>
    </message>
    <message>
        <source>&amp;Red</source>
        <translation>&amp;Rojo</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Empezar</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Compare &amp;with</source>
        <translation>Com&amp;parar con</translation>
    </message>
    <message>
        <source>Computer Games</source>
        <translation>Juegos entre máquinas</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Juegos disputados</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>On the table: {regime}</source>
        <translation>En la mesa: {regime}</translation>
    </message>
    <message>
        <source>R&amp;egime</source>
        <translation>&amp;Modalidad</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Save as &amp;CSV…</source>
        <translation>Guardar como &amp;CSV…</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>&amp;Semilla</translation>
    </message>
    <message>
        <source>The games could not start: {reason}</source>
        <translation>Los juegos no pudieron empezar: {reason}</translation>
    </message>
    <message>
        <source>The games stopped: {reason}.</source>
        <translation>Los juegos se detuvieron: {reason}.</translation>
    </message>
    <message>
        <source>The same seed plays the same games.</source>
        <translation>La misma semilla da los mismos juegos.</translation>
    </message>
    <message>
        <source>Two computers play under the regime on the table. To see whether a house rule is fair, give both the same level, and compare it with the regime that it comes from.</source>
        <translation>Dos máquinas juegan con la modalidad que hay en la mesa. Para ver si una regla de la casa es justa, pon a ambas el mismo nivel y compárala con la modalidad de la que viene.</translation>
    </message>
    <message>
        <source>a working process ended</source>
        <translation>se cerró un proceso de cálculo</translation>
    </message>
    <message>
        <source>{regime} games</source>
        <translation>Juegos de {regime}</translation>
    </message>
    <message>
        <source>{regime}, changed</source>
        <translation>{regime}, con cambios</translation>
    </message>
    <message>
        <source>{regime}: {verdict}</source>
        <translation>{regime}: {verdict}</translation>
    </message>
    <message>
        <source>{side} ({level})</source>
        <translation>{side} ({level})</translation>
    </message>
</context>
<context>
    <name>CrashDialog</name>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy &amp;Details</source>
        <translation>Copiar &amp;detalles</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Something went wrong inside qtboard. If you report it, please include the details below.</source>
        <translation>Algo falló dentro de qtboard. Si informas del error, incluye los detalles de abajo.</translation>
    </message>
    <message>
        <source>Unexpected Error</source>
        <translation>Error inesperado</translation>
    </message>
    <message>
        <source>Your match could not be saved automatically. Try Save As in the Game menu before you quit.</source>
        <translation>Tu partido no se pudo guardar automáticamente. Prueba Guardar como, en el menú Juego, antes de salir.</translation>
    </message>
    <message>
        <source>Your match is saved. You can carry on, or restart qtboard and open it from the Game menu.</source>
        <translation>Tu partido está guardado. Puedes continuar, o reiniciar qtboard y abrirlo desde el menú Juego.</translation>
    </message>
</context>
<context>
    <name>CrashHandler</name>
    <message>
        <source>The same error happened again.</source>
        <translation>Volvió a ocurrir el mismo error.</translation>
    </message>
</context>
<context>
    <name>DockTitleBar</name>
    <message>
        <source>Drag to move this panel. The View menu hides and shows it.</source>
        <translation>Arrastra para mover este panel. El menú Ver lo oculta y lo muestra.</translation>
    </message>
</context>
<context>
    <name>DrillBar</name>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Ask the Coach</source>
        <translation>Preguntar al entrenador</translation>
    </message>
    <message>
        <source>Drills…</source>
        <translation>Ejercicios…</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Siguiente problema</translation>
    </message>
    <message>
        <source>{made} of {tries}</source>
        <translation>{made} de {tries}</translation>
    </message>
</context>
<context>
    <name>DrillController</name>
    <message>
        <source>Made it</source>
        <translation>Logrado</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Fallado</translation>
    </message>
    <message>
        <source>No new mistakes were found in your latest matches. Play or open another.</source>
        <translation>No hay errores nuevos en tus últimos partidos. Juega o abre otro.</translation>
    </message>
    <message>
        <source>No position with one clearly best shot turned up under this regime. Try again.</source>
        <translation>Con esta modalidad no salió ninguna posición con un tiro claramente mejor. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The coach is looking…</source>
        <translation>El entrenador está buscando…</translation>
    </message>
    <message>
        <source>{made} of {tries}</source>
        <translation>{made} de {tries}</translation>
    </message>
    <message>
        <source>{regime} at {own}–{other}, {count} in hand</source>
        <translation>{regime} con {own}–{other}, {count} en mano</translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message>
        <source>A costly shot from your latest matches, to play again. Each is offered once.</source>
        <translation>Un tiro costoso de tus últimos partidos, para repetirlo. Cada uno se ofrece una vez.</translation>
    </message>
    <message>
        <source>A position in {regime} where one shot is clearly best. You have three tries.</source>
        <translation>Una posición de {regime} en la que un tiro es claramente el mejor. Tienes tres intentos.</translation>
    </message>
    <message>
        <source>A saved shot counts.</source>
        <translation>Un tiro parado cuenta.</translation>
    </message>
    <message>
        <source>Aim at their rock, and choose the cushion with a right-click.</source>
        <translation>Apunta a su piedra y elige la banda con el botón derecho.</translation>
    </message>
    <message>
        <source>Aim for a green corner.</source>
        <translation>Apunta a una esquina verde.</translation>
    </message>
    <message>
        <source>Bank off a cushion.</source>
        <translation>Tira por banda.</translation>
    </message>
    <message>
        <source>Bank off one rail, to pass behind the other mallet.</source>
        <translation>Tira a una banda, por detrás del otro mazo.</translation>
    </message>
    <message>
        <source>Bank off one rail, to pass in front of the other mallet.</source>
        <translation>Tira a una banda, por delante del otro mazo.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Subida</translation>
    </message>
    <message>
        <source>Bump your own weight up to {value} or more.</source>
        <translation>Sube tu propio disco a {value} o más.</translation>
    </message>
    <message>
        <source>Corner: Bank</source>
        <translation>Corner: banda</translation>
    </message>
    <message>
        <source>Corner: Bank and Knock Off</source>
        <translation>Corner: sacar por banda</translation>
    </message>
    <message>
        <source>Distance alone. Keep the same stroke, and change its pace by a little at a time.</source>
        <translation>Solo distancia. Mantén el mismo gesto y cambia su fuerza poco a poco.</translation>
    </message>
    <message>
        <source>Firm and straight. More pace means less curve.</source>
        <translation>Firme y recto. A más fuerza, menos curva.</translation>
    </message>
    <message>
        <source>Get ahead of the puck, and turn it with the softest touch. The ring is smaller at each try.</source>
        <translation>Adelántate al disco y desvíalo con el toque más suave. El aro es menor en cada intento.</translation>
    </message>
    <message>
        <source>Give away no more than {points} in this frame.</source>
        <translation>No cedas más de {points} en esta ronda.</translation>
    </message>
    <message>
        <source>Give nothing away in this frame.</source>
        <translation>No cedas nada en esta ronda.</translation>
    </message>
    <message>
        <source>Go-Around</source>
        <translation>Rodeo</translation>
    </message>
    <message>
        <source>Hanger</source>
        <translation>Colgado</translation>
    </message>
    <message>
        <source>Hit it full in the face, with just enough pace to send it off.</source>
        <translation>Dale de lleno, con la fuerza justa para sacarlo.</translation>
    </message>
    <message>
        <source>Hit it full, with the pace of a shot to the far end.</source>
        <translation>Dale de lleno, con la fuerza de un tiro al fondo.</translation>
    </message>
    <message>
        <source>Keep the puck&apos;s centre in the ring for {time}. Touches needed: {touches}.</source>
        <translation>Mantén el centro del disco en el aro durante {time}. Toques necesarios: {touches}.</translation>
    </message>
    <message>
        <source>Knock Off</source>
        <translation>Sacar</translation>
    </message>
    <message>
        <source>Knock off {value} of theirs.</source>
        <translation>Saca {value} del rival.</translation>
    </message>
    <message>
        <source>Knock theirs off, and stop within {value} of where it stood.</source>
        <translation>Saca el del rival y quédate a {value} o menos de donde estaba.</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Arrime</translation>
    </message>
    <message>
        <source>Leave a weight short, in the way of a knock-off.</source>
        <translation>Deja un disco corto, que estorbe al que quiera sacar.</translation>
    </message>
    <message>
        <source>Line up on the middle of the goal every time, and choose the corner only as you strike.</source>
        <translation>Alinéate siempre con el centro de la portería y elige la esquina solo al golpear.</translation>
    </message>
    <message>
        <source>Meet the rail a little past halfway to the goal, and hit hard enough to get behind the keeper.</source>
        <translation>Da en la banda algo después de medio camino a la portería, con fuerza para pasar por detrás del portero.</translation>
    </message>
    <message>
        <source>On the Spot</source>
        <translation>En el sitio</translation>
    </message>
    <message>
        <source>Over the end, and not off it. Even a champion misses most of these.</source>
        <translation>Que asome por el fondo sin caer. Hasta un campeón falla la mayoría.</translation>
    </message>
    <message>
        <source>Pace and line together. By Touch, it measures your steadiness for the coach.</source>
        <translation>Fuerza y línea a la vez. A pulso, mide tu regularidad para el entrenador.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Reach {speed}.</source>
        <translation>Alcanza {speed}.</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Paradas</translation>
    </message>
    <message>
        <source>Score {points} or more in this frame.</source>
        <translation>Anota {points} o más en esta ronda.</translation>
    </message>
    <message>
        <source>Score.</source>
        <translation>Marca.</translation>
    </message>
    <message>
        <source>Shoot straight.</source>
        <translation>Tira recto.</translation>
    </message>
    <message>
        <source>Shrinking Ring</source>
        <translation>Aro menguante</translation>
    </message>
    <message>
        <source>Side-Wheel</source>
        <translation>Por el borde</translation>
    </message>
    <message>
        <source>Stand two mallets out and shift with the puck. Pull back to a corner only for a bank.</source>
        <translation>Colócate a dos mazos de la portería y sigue al disco. Retrocede a una esquina solo ante una banda.</translation>
    </message>
    <message>
        <source>Start at the left edge, where your fingers ride it and steady the aim. The plank draws the weight in. By Touch, it measures your steadiness.</source>
        <translation>Sal del borde izquierdo, que guía los dedos y afina la puntería. La pista lleva el disco hacia dentro. A pulso, mide tu regularidad.</translation>
    </message>
    <message>
        <source>Start wide, and let the plank&apos;s curve bring you in behind their weight.</source>
        <translation>Sal abierto y deja que la curva de la pista te lleve detrás de su disco.</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Stop behind another weight.</source>
        <translation>Quédate detrás de otro disco.</translation>
    </message>
    <message>
        <source>Stop in play, in front of your own weight.</source>
        <translation>Quédate en juego, delante de tu propio disco.</translation>
    </message>
    <message>
        <source>Stop the first shot on target.</source>
        <translation>Para el primer tiro a puerta.</translation>
    </message>
    <message>
        <source>Stop with the weight&apos;s centre in the ring.</source>
        <translation>Deja el centro del disco dentro del aro.</translation>
    </message>
    <message>
        <source>Stop worth {value} or more.</source>
        <translation>Quédate donde valga {value} o más.</translation>
    </message>
    <message>
        <source>Straights to the Corners</source>
        <translation>Rectos a las esquinas</translation>
    </message>
    <message>
        <source>The cushion takes some pace, so push harder than for a straight shot.</source>
        <translation>La banda quita velocidad, así que empuja más que en un tiro recto.</translation>
    </message>
    <message>
        <source>Touch no other weight.</source>
        <translation>No toques ningún otro disco.</translation>
    </message>
    <message>
        <source>Try {number}</source>
        <translation>Intento {number}</translation>
    </message>
    <message>
        <source>Unders</source>
        <translation>Bandas por detrás</translation>
    </message>
    <message>
        <source>Win the match in this frame.</source>
        <translation>Gana el partido en esta ronda.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Tus errores</translation>
    </message>
    <message>
        <source>goal asks for nothing. Give any of {keys}</source>
        <translation>goal no pide nada. Indica alguno de estos: {keys}</translation>
    </message>
    <message>
        <source>goal must ask for one of these: a shot ({shot}), a save, or a hold ({hold})</source>
        <translation>goal debe pedir una sola cosa: un tiro ({shot}), una parada (save) o una retención ({hold})</translation>
    </message>
    <message>
        <source>opponent is {value}, but must be a strength from 0 to 100, or one of {levels}</source>
        <translation>opponent es {value}, pero debe ser una fuerza de 0 a 100, o uno de {levels}</translation>
    </message>
    <message>
        <source>position must be a table, or a list of at most {most} tables</source>
        <translation>position debe ser una tabla, o una lista de {most} tablas como máximo</translation>
    </message>
    <message>
        <source>this game has no drills</source>
        <translation>este juego no tiene ejercicios</translation>
    </message>
    <message>
        <source>{key} is missing. A drill needs a regime and a goal</source>
        <translation>falta {key}. Un ejercicio necesita regime y goal</translation>
    </message>
    <message>
        <source>{key} must be one value, or a range of two such as [&quot;10 cm&quot;, &quot;30 cm&quot;]</source>
        <translation>{key} debe ser un valor, o un intervalo de dos, como [&quot;10 cm&quot;, &quot;30 cm&quot;]</translation>
    </message>
</context>
<context>
    <name>DrillsDialog</name>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Jugador</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Empezar</translation>
    </message>
    <message>
        <source>Drills and Puzzles</source>
        <translation>Ejercicios y problemas</translation>
    </message>
    <message>
        <source>Drills and puzzles</source>
        <translation>Ejercicios y problemas</translation>
    </message>
    <message>
        <source>From the coach</source>
        <translation>Del entrenador</translation>
    </message>
    <message>
        <source>Hollow dots were assisted.</source>
        <translation>Los puntos huecos fueron asistidos.</translation>
    </message>
    <message>
        <source>Last round: {made} of {tries}.</source>
        <translation>Última serie: {made} de {tries}.</translation>
    </message>
    <message>
        <source>My Drill &amp;Files</source>
        <translation>Mis &amp;archivos de ejercicios</translation>
    </message>
    <message>
        <source>Not tried yet.</source>
        <translation>Aún sin intentar.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Your drills</source>
        <translation>Tus ejercicios</translation>
    </message>
</context>
<context>
    <name>EarlierMatchesDialog</name>
    <message>
        <source>Earlier Matches</source>
        <translation>Partidos anteriores</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Última vez</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Only in memory</source>
        <translation>Solo en memoria</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Regime</source>
        <translation>Modalidad</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Marcador</translation>
    </message>
    <message numerus="yes">
        <source>The last %n matches that you finished or left unsaved are kept here. Save one to keep it for good.</source>
        <comment>The last %n match that you finished or left unsaved is kept here. Save it to keep it for good.</comment>
        <translation>
            <numerusform>Aquí queda el último (%n) partido que terminaste o dejaste sin guardar. Guárdalo para conservarlo siempre.</numerusform>
            <numerusform>Aquí quedan los últimos %n partidos que terminaste o dejaste sin guardar. Guarda uno para conservarlo siempre.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventSounds</name>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volumen</translation>
    </message>
    <message>
        <source>{number} %</source>
        <translation>{number} %</translation>
    </message>
</context>
<context>
    <name>ExercisePage</name>
    <message>
        <source>Any unit can be typed, such as 14 ft 2 in, 7 1/4 in or 432 cm.</source>
        <translation>Puedes escribir cualquier unidad, como 14 ft 2 in, 7 1/4 in o 432 cm.</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>Qué medir</translation>
    </message>
</context>
<context>
    <name>ExpectedPointsMap</name>
    <message>
        <source>Map of expected points by speed and aim</source>
        <translation>Mapa de puntos esperados según velocidad y ángulo</translation>
    </message>
</context>
<context>
    <name>Experiments</name>
    <message>
        <source>&amp;Sweep a Shot…</source>
        <translation>&amp;Barrido de un tiro…</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>Intervalo del 95 %</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Computer &amp;Games…</source>
        <translation>&amp;Juegos entre máquinas…</translation>
    </message>
    <message>
        <source>Games with no winner after {hours} hours of play: {count} of {games}.</source>
        <translation>Juegos sin ganador tras {hours} horas: {count} de {games}.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Juegos ganados</translation>
    </message>
    <message>
        <source>Mean final score</source>
        <translation>Marcador final medio</translation>
    </message>
    <message>
        <source>Minutes of play a game</source>
        <translation>Minutos por juego</translation>
    </message>
    <message>
        <source>No shot is lined up on the table</source>
        <translation>No hay ningún tiro preparado en la mesa</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message numerus="yes">
        <source>Playing: {done} of %n games.</source>
        <comment>Playing: {done} of %n game.</comment>
        <translation>
            <numerusform>Jugando: {done} de %n juego.</numerusform>
            <numerusform>Jugando: {done} de %n juegos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>Se guardó {file}.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tiro</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Start along the table</source>
        <translation>Inicio a lo largo de la mesa</translation>
    </message>
    <message>
        <source>Start from the centre line</source>
        <translation>Inicio respecto al eje central</translation>
    </message>
    <message>
        <source>Tables of numbers</source>
        <translation>Tablas de datos</translation>
    </message>
    <message>
        <source>The side that begins loses more often than luck explains.</source>
        <translation>El equipo que empieza pierde más de lo que explica el azar.</translation>
    </message>
    <message>
        <source>The side that begins wins more often than luck explains.</source>
        <translation>El equipo que empieza gana más de lo que explica el azar.</translation>
    </message>
    <message>
        <source>These games are too few to show whether a side has an advantage.</source>
        <translation>Son muy pocos juegos para saber si un equipo tiene ventaja.</translation>
    </message>
    <message>
        <source>These games show no advantage to either side. More games narrow the interval.</source>
        <translation>Estos juegos no muestran ventaja para ningún equipo. Con más juegos, el intervalo se estrecha.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Tasa de victorias</translation>
    </message>
    <message>
        <source>Won by the side that began</source>
        <translation>Ganados por quien empezó</translation>
    </message>
    <message>
        <source>game {number}</source>
        <translation>partido {number}</translation>
    </message>
    <message numerus="yes">
        <source>the plot would have %n curves, but may have at most {most}</source>
        <comment>the plot would have %n curve, but may have at most {most}</comment>
        <translation>
            <numerusform>la gráfica tendría %n curva, pero el máximo es {most}</numerusform>
            <numerusform>la gráfica tendría %n curvas, pero el máximo es {most}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the sweep has %n points, but may have at most {most}</source>
        <comment>the sweep has %n point, but may have at most {most}</comment>
        <translation>
            <numerusform>el barrido tiene %n punto, pero el máximo es {most}</numerusform>
            <numerusform>el barrido tiene %n puntos, pero el máximo es {most}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} of %n shots cannot be played. In the first, {reason}.</source>
        <comment>{count} of %n shot cannot be played. In the first, {reason}.</comment>
        <translation>
            <numerusform>Tiros que no se pueden jugar: {count} de %n. En el primero, {reason}.</numerusform>
            <numerusform>Tiros que no se pueden jugar: {count} de %n. En el primero, {reason}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n games.</source>
        <comment>{done} of %n game.</comment>
        <translation>
            <numerusform>{done} de %n juego.</numerusform>
            <numerusform>{done} de %n juegos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n shots.</source>
        <comment>{done} of %n shot.</comment>
        <translation>
            <numerusform>{done} de %n tiro.</numerusform>
            <numerusform>{done} de %n tiros.</numerusform>
        </translation>
    </message>
    <message>
        <source>{group}: {setting}</source>
        <translation>{group}: {setting}</translation>
    </message>
    <message>
        <source>{key} is {value}, but must be a list A,B,C or, for numbers, FROM..TO:STEPS</source>
        <translation>{key} es {value}, pero debe ser una lista A,B,C o, para números, DESDE..HASTA:PASOS</translation>
    </message>
    <message>
        <source>{key} is {value}, but must be one of {names}</source>
        <translation>{key} es {value}, pero debe ser uno de estos: {names}</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} a {high}</translation>
    </message>
    <message>
        <source>{rate} ({interval})</source>
        <translation>{rate} ({interval})</translation>
    </message>
    <message>
        <source>{regime}: {measure} by {setting}</source>
        <translation>{regime}: {measure} según {setting}</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <translation>{setting}: {value}</translation>
    </message>
    <message>
        <source>{side} wins more often than luck explains.</source>
        <translation>{side} gana más de lo que explica el azar.</translation>
    </message>
    <message>
        <source>{value} ± {margin}</source>
        <translation>{value} ± {margin}</translation>
    </message>
    <message>
        <source>“{setting}” cannot be {text}. It must be {allowed}</source>
        <translation>«{setting}» no puede ser {text}. Debe ser {allowed}</translation>
    </message>
    <message>
        <source>“{setting}” is chosen twice</source>
        <translation>«{setting}» se ha elegido dos veces</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Exported {file}.</source>
        <translation>Se exportó {file}.</translation>
    </message>
    <message>
        <source>Video needs the optional package av. Add it with: {command}</source>
        <translation>El video necesita el paquete opcional av. Instálalo con: {command}</translation>
    </message>
    <message>
        <source>{file} was not written: the name must end in {ending}.</source>
        <translation>No se escribió {file}: el nombre debe terminar en {ending}.</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>&amp;Plots as a Figure…</source>
        <translation>Gráficas como &amp;figura…</translation>
    </message>
    <message>
        <source>&amp;Shot or Rally as CSV…</source>
        <translation>&amp;Tiro o jugada como CSV…</translation>
    </message>
    <message>
        <source>&amp;Table as PNG…</source>
        <translation>&amp;Mesa como PNG…</translation>
    </message>
    <message>
        <source>&amp;Whole Match as CSV…</source>
        <translation>&amp;Partido completo como CSV…</translation>
    </message>
    <message>
        <source>A match has a scoresheet once it is over.</source>
        <translation>Un partido tiene planilla cuando ha terminado.</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>P&amp;lots as CSV…</source>
        <translation>Gráficas como &amp;CSV…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>S&amp;coresheet…</source>
        <translation>Pl&amp;anilla…</translation>
    </message>
    <message>
        <source>Shot or Rally as &amp;Video…</source>
        <translation>Tiro o jugada como &amp;video…</translation>
    </message>
    <message>
        <source>Shot or Rally in Slow &amp;Motion…</source>
        <translation>Tiro o jugada en cámara &amp;lenta…</translation>
    </message>
    <message>
        <source>Tables of numbers</source>
        <translation>Tablas de datos</translation>
    </message>
    <message>
        <source>The Match&apos;s &amp;Events as CSV…</source>
        <translation>&amp;Eventos del partido como CSV…</translation>
    </message>
    <message>
        <source>The Match&apos;s S&amp;hots as CSV…</source>
        <translation>T&amp;iros del partido como CSV…</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Videos</translation>
    </message>
    <message>
        <source>events</source>
        <translation>eventos</translation>
    </message>
    <message>
        <source>plots</source>
        <translation>gráficas</translation>
    </message>
    <message>
        <source>shots</source>
        <translation>tiros</translation>
    </message>
</context>
<context>
    <name>ExportProgressDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Exported {file}.</source>
        <translation>Se exportó {file}.</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>Progreso de la exportación</translation>
    </message>
    <message>
        <source>Writing {file}…</source>
        <translation>Escribiendo {file}…</translation>
    </message>
</context>
<context>
    <name>FigureDialog</name>
    <message>
        <source>&amp;Caption</source>
        <translation>&amp;Pie de figura</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>&amp;Light colours, for paper</source>
        <translation>Colores c&amp;laros, para papel</translation>
    </message>
    <message>
        <source>CSV table of the curves</source>
        <translation>Tabla CSV de las curvas</translation>
    </message>
    <message>
        <source>Export the Plots</source>
        <translation>Exportar las gráficas</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>PDF page</source>
        <translation>Página PDF</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>Ancho y alto</translation>
    </message>
    <message>
        <source>With the &amp;readouts and measurements</source>
        <translation>Con los &amp;valores y las medidas</translation>
    </message>
</context>
<context>
    <name>FileOpener</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>A new match of {name}.</source>
        <translation>Nuevo partido de {name}.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Replays, regimes and scenarios</source>
        <translation>Repeticiones, modalidades y escenarios</translation>
    </message>
</context>
<context>
    <name>FileSaver</name>
    <message>
        <source>&amp;Earlier Matches…</source>
        <translation>Partidos an&amp;teriores…</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Salir de todos modos</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>An earlier match could not be saved automatically, and will be lost if you quit.</source>
        <translation>Un partido anterior no se pudo guardar automáticamente, y se perderá si sales.</translation>
    </message>
    <message>
        <source>Another window or program has changed {file}. Saving over it would lose those changes.</source>
        <translation>Otra ventana u otro programa modificó {file}. Si lo sobrescribes, se perderán esos cambios.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Save the Match</source>
        <translation>Guardar el partido</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Se guardó como {file}.</translation>
    </message>
    <message>
        <source>This match could not be saved automatically, and will be lost if you quit.</source>
        <translation>Este partido no se pudo guardar automáticamente, y se perderá si sales.</translation>
    </message>
</context>
<context>
    <name>FindingsPage</name>
    <message>
        <source>Nothing is settled yet. Go back, and add some readings.</source>
        <translation>Aún no hay nada determinado. Vuelve atrás y agrega algunas lecturas.</translation>
    </message>
    <message>
        <source>The saved regime marks these values as measured, and keeps all else from “{name}”. The intervals come from how your readings scatter, so they cannot show a habit such as always stopping the watch late.</source>
        <translation>La modalidad guardada marca estos valores como medidos y conserva todo lo demás de «{name}». Los intervalos salen de la dispersión de tus lecturas, así que no revelan un hábito como parar siempre tarde el cronómetro.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Tu mesa</translation>
    </message>
</context>
<context>
    <name>FindingsTable</name>
    <message>
        <source>Findings</source>
        <translation>Resultados</translation>
    </message>
</context>
<context>
    <name>Fitting</name>
    <message>
        <source>1: start the watch</source>
        <translation>1: cronometra</translation>
    </message>
    <message>
        <source>2: read it</source>
        <translation>2: lee</translation>
    </message>
    <message>
        <source>3: stop it</source>
        <translation>3: detén</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>Intervalo del 95 %</translation>
    </message>
    <message>
        <source>A puck glides past three evenly spaced marks.</source>
        <translation>Un disco pasa junto a tres marcas equidistantes.</translation>
    </message>
    <message>
        <source>A weight crosses a line, slides on and stops.</source>
        <translation>Un disco cruza una línea, sigue deslizándose y se detiene.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>End offset</source>
        <translation>Margen final</translation>
    </message>
    <message>
        <source>Fitted to the tracks in {file}</source>
        <translation>Calibrado con las trayectorias de {file}</translation>
    </message>
    <message>
        <source>Fitted to tracks</source>
        <translation>Calibrado con trayectorias</translation>
    </message>
    <message>
        <source>Mark the rail at the centreline, and equally far to each side of it. Push the puck so gently that it takes about five seconds to pass all three. Start the watch at the first mark, and read it at the other two. Send half of the glides each way, so that a tilt cancels.</source>
        <translation>Marca la banda en la línea central y a igual distancia a cada lado. Empuja el disco tan suave que tarde unos cinco segundos en pasar las tres marcas. Arranca el cronómetro en la primera y léelo en las otras dos. Haz la mitad de los tiros en cada sentido, para compensar una posible inclinación.</translation>
    </message>
    <message>
        <source>Measured with a stopwatch and a tape</source>
        <translation>Medido con cronómetro y cinta métrica</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message numerus="yes">
        <source>On tracks left out of the fit, the median miss {horizon} s ahead is {fitted}; before, it was {before} (%n forecasts).</source>
        <comment>On tracks left out of the fit, the median miss {horizon} s ahead is {fitted}; before, it was {before} (%n forecast).</comment>
        <translation>
            <numerusform>En las trayectorias excluidas de la calibración, el error mediano a {horizon} s es de {fitted}; antes era de {before} (%n predicción).</numerusform>
            <numerusform>En las trayectorias excluidas de la calibración, el error mediano a {horizon} s es de {fitted}; antes era de {before} (%n predicciones).</numerusform>
        </translation>
    </message>
    <message>
        <source>Only {rebounds} of the puck&apos;s {turns} sharp turns are at this regime&apos;s rails. Unless the others are hits, check the table&apos;s size, the puck&apos;s diameter and the tracks&apos; origin.</source>
        <translation>Solo {rebounds} de los {turns} giros bruscos del disco están en las bandas de esta modalidad. Si los demás no son golpes, revisa el tamaño de la mesa, el diámetro del disco y el origen de las trayectorias.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Shoot parallel to the edge, without spin, some shots down the left side and some down the right. Measure how far the weight slid, and from the left edge to its centre where it started and stopped.</source>
        <translation>Tira en paralelo al borde y sin efecto, unas veces por la izquierda y otras por la derecha. Mide cuánto recorrió el disco, y la distancia del borde izquierdo a su centro donde salió y donde se detuvo.</translation>
    </message>
    <message>
        <source>Shoot straight down each side</source>
        <translation>Tira recto por cada lado</translation>
    </message>
    <message>
        <source>Slide a weight without spin. Start the watch as it crosses a line, and stop it as the weight stops. Measure from that line to the weight&apos;s centre. Long slides are best.</source>
        <translation>Desliza un disco sin efecto. Arranca el cronómetro cuando cruce una línea y detenlo cuando el disco se pare. Mide desde esa línea hasta el centro del disco. Lo mejor son los tiros largos.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Start offset</source>
        <translation>Margen inicial</translation>
    </message>
    <message>
        <source>Start the watch</source>
        <translation>Arranca el reloj</translation>
    </message>
    <message>
        <source>Stop the watch</source>
        <translation>Detén el reloj</translation>
    </message>
    <message>
        <source>The angles were not used: they do not change at the rails as a puck&apos;s spin would.</source>
        <translation>No se usaron los ángulos: no cambian en las bandas como lo haría el efecto de un disco.</translation>
    </message>
    <message>
        <source>The file has more motion than a fit needs, so its end was not used.</source>
        <translation>El archivo tiene más movimiento del necesario para calibrar, así que no se usó el final.</translation>
    </message>
    <message>
        <source>The file&apos;s origin was taken to be a corner of the table.</source>
        <translation>Se supuso que el origen del archivo es una esquina de la mesa.</translation>
    </message>
    <message>
        <source>The file&apos;s origin was taken to be the middle of the table.</source>
        <translation>Se supuso que el origen del archivo es el centro de la mesa.</translation>
    </message>
    <message>
        <source>The file&apos;s y was taken to run along the table.</source>
        <translation>Se supuso que el eje y del archivo va a lo largo de la mesa.</translation>
    </message>
    <message>
        <source>The shooter&apos;s left edge</source>
        <translation>Borde izquierdo de quien tira</translation>
    </message>
    <message>
        <source>The tracks lie off the table, so they were centred on it. Measure x from one end and y from the centre line to get the most from them.</source>
        <translation>Las trayectorias quedan fuera de la mesa, así que se centraron en ella. Para aprovecharlas al máximo, mide x desde un extremo e y desde el eje central.</translation>
    </message>
    <message>
        <source>There are too few tracks, or too short ones, to test the fit on some that it has not seen.</source>
        <translation>Las trayectorias son muy pocas, o muy cortas, para probar la calibración con otras que no haya visto.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Time at 2</source>
        <translation>Tiempo en 2</translation>
    </message>
    <message>
        <source>Time at 3</source>
        <translation>Tiempo en 3</translation>
    </message>
    <message>
        <source>Time some glides</source>
        <translation>Cronometra unos deslizamientos</translation>
    </message>
    <message>
        <source>Time some slides</source>
        <translation>Cronometra unos tiros</translation>
    </message>
    <message>
        <source>Tracks read: {tracks}. Samples: {samples}. Incomplete rows left out: {rows}.</source>
        <translation>Trayectorias leídas: {tracks}. Muestras: {samples}. Filas incompletas omitidas: {rows}.</translation>
    </message>
    <message>
        <source>Tracks used: {count}, with {seconds} s of free motion.</source>
        <translation>Trayectorias usadas: {count}, con {seconds} s de movimiento libre.</translation>
    </message>
    <message>
        <source>Two weights start along the edges and drift inwards.</source>
        <translation>Dos discos salen junto a los bordes y se desvían hacia el centro.</translation>
    </message>
    <message>
        <source>With so few tracks, the intervals may not show how much throws differ.</source>
        <translation>Con tan pocas trayectorias, puede que los intervalos no reflejen cuánto varían los tiros.</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>hay unas comillas sin cerrar</translation>
    </message>
    <message>
        <source>air.pressure is {value}, but must be above {least}, so that the puck floats</source>
        <translation>air.pressure es {value}, pero debe superar {least} para que el disco flote</translation>
    </message>
    <message>
        <source>it has more than the limit of {limit} samples</source>
        <translation>supera el límite de {limit} muestras</translation>
    </message>
    <message>
        <source>it has more than the limit of {limit} tracks</source>
        <translation>supera el límite de {limit} trayectorias</translation>
    </message>
    <message>
        <source>it has no rows of numbers</source>
        <translation>no tiene filas de números</translation>
    </message>
    <message>
        <source>it has no usable motion. A track must glide freely for at least 9 samples, faster than {speed}</source>
        <translation>no tiene movimiento utilizable. Una trayectoria debe deslizarse libremente durante al menos 9 muestras, a más de {speed}</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>it is not a table</source>
        <translation>no es una tabla</translation>
    </message>
    <message>
        <source>it is not a time</source>
        <translation>no es un tiempo</translation>
    </message>
    <message>
        <source>it is not clear which of the columns {titles} belong together</source>
        <translation>no está claro cuáles de las columnas {titles} van juntas</translation>
    </message>
    <message>
        <source>it is too large</source>
        <translation>es demasiado grande</translation>
    </message>
    <message>
        <source>it needs more glancing rebounds</source>
        <translation>hacen falta más rebotes de refilón</translation>
    </message>
    <message>
        <source>it needs more glides, or slower ones</source>
        <translation>hacen falta más deslizamientos, o más lentos</translation>
    </message>
    <message>
        <source>it needs more long, slow shots down both sides</source>
        <translation>hacen falta más tiros largos y lentos por ambos lados</translation>
    </message>
    <message>
        <source>it needs more rebounds from the rails</source>
        <translation>hacen falta más rebotes en las bandas</translation>
    </message>
    <message>
        <source>it needs more slides that cover both halves</source>
        <translation>hacen falta más tiros que recorran ambas mitades</translation>
    </message>
    <message>
        <source>it needs more slides that run from end to end</source>
        <translation>hacen falta más tiros de extremo a extremo</translation>
    </message>
    <message>
        <source>it needs more slides, or longer ones</source>
        <translation>hacen falta más tiros, o más largos</translation>
    </message>
    <message>
        <source>it needs the angle of a spinning puck</source>
        <translation>hace falta el ángulo de un disco con efecto</translation>
    </message>
    <message>
        <source>its motion settles nothing. {setting} is {verdict}</source>
        <translation>su movimiento no determina nada. {setting} queda {verdict}</translation>
    </message>
    <message>
        <source>its rows have more numbers than its header has titles. Decimal commas need quotes</source>
        <translation>sus filas tienen más números que títulos la cabecera. Las comas decimales necesitan comillas</translation>
    </message>
    <message>
        <source>its samples are {step} s apart, but may be at most {limit} s. Is t in seconds?</source>
        <translation>sus muestras distan {step} s, pero el máximo es {limit} s. ¿Está t en segundos?</translation>
    </message>
    <message>
        <source>its tracks cover {x} by {y}, but the table of {regime} is {length} by {width}. If they are in pixels, calibrate the video and export real lengths. Otherwise check their unit, and the table&apos;s size in the regime</source>
        <translation>sus trayectorias abarcan {x} por {y}, pero la mesa de {regime} mide {length} por {width}. Si están en píxeles, calibra el vídeo y exporta longitudes reales. Si no, revisa su unidad y el tamaño de la mesa en la modalidad</translation>
    </message>
    <message>
        <source>its tracks run at {speed}, which no hand can give. Check the unit of t</source>
        <translation>sus trayectorias van a {speed}, que ninguna mano alcanza. Revisa la unidad de t</translation>
    </message>
    <message>
        <source>left alone: it comes out as {value}, but must be {allowed}. Check the units</source>
        <translation>sin cambios: da {value}, pero debe ser {allowed}. Revisa las unidades</translation>
    </message>
    <message>
        <source>left alone: {advice}</source>
        <translation>sin cambios: {advice}</translation>
    </message>
    <message>
        <source>line {line}: this header differs from the first. Use one for all tracks</source>
        <translation>línea {line}: este encabezado es distinto del primero. Usa el mismo para todas las trayectorias</translation>
    </message>
    <message>
        <source>line {line}: {column} is {value}, but {reason}</source>
        <translation>línea {line}: {column} es {value}, pero {reason}</translation>
    </message>
    <message>
        <source>many rows share a time but not a place. Choose a track column, or a finer t</source>
        <translation>muchas filas comparten el tiempo pero no el lugar. Elige una columna de trayectoria, o un t más fino</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>medido</translation>
    </message>
    <message>
        <source>no row has all of t, x and y</source>
        <translation>ninguna fila tiene a la vez t, x e y</translation>
    </message>
    <message>
        <source>that would be a friction of {friction}, which no wax has. Check the units</source>
        <translation>eso daría una fricción de {friction}, que no tiene ninguna cera. Revisa las unidades</translation>
    </message>
    <message>
        <source>the column {column} counts video frames, so the frame rate must be given</source>
        <translation>la columna {column} cuenta fotogramas, así que hay que dar su frecuencia</translation>
    </message>
    <message>
        <source>the column {column} is in pixels. Calibrate the video, and export real lengths</source>
        <translation>la columna {column} está en píxeles. Calibra el video y exporta longitudes reales</translation>
    </message>
    <message>
        <source>the puck would have sped up. Count both times from the first mark</source>
        <translation>el disco habría acelerado. Cuenta ambos tiempos desde la primera marca</translation>
    </message>
    <message>
        <source>the unit of the column {column} is {unit}, which is not known</source>
        <translation>la unidad de la columna {column} es {unit}, que no se conoce</translation>
    </message>
    <message>
        <source>this is {format}; export the tracks as text or CSV</source>
        <translation>esto es {format}; exporta las trayectorias como texto o CSV</translation>
    </message>
    <message>
        <source>which columns hold {roles}?</source>
        <translation>¿qué columnas contienen {roles}?</translation>
    </message>
    <message>
        <source>{how}; 95 % interval {interval}.</source>
        <translation>{how}; intervalo del 95 %: {interval}.</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} a {high}</translation>
    </message>
    <message>
        <source>{name} on my table</source>
        <translation>{name} en mi mesa</translation>
    </message>
    <message>
        <source>{one} and {other} move as two marks on one body. Leave out the one that is not its centre</source>
        <translation>{one} y {other} se mueven como dos marcas de un mismo cuerpo. Omite la que no sea su centro</translation>
    </message>
</context>
<context>
    <name>GoalReview</name>
    <message>
        <source>Go straight back after each shot, before the rebound comes.</source>
        <translation>Vuelve enseguida tras cada tiro, antes de que llegue el rebote.</translation>
    </message>
    <message>
        <source>Hold still through the wind-up, and move only for a bank.</source>
        <translation>Quédate quieto durante la preparación y muévete solo ante una banda.</translation>
    </message>
    <message>
        <source>It came after a time delay.</source>
        <translation>Llegó tras un retardo.</translation>
    </message>
    <message>
        <source>It came back off the end rail.</source>
        <translation>Volvió de la banda del fondo.</translation>
    </message>
    <message>
        <source>It was going wide, and went in off the defender&apos;s mallet.</source>
        <translation>Iba fuera, y entró tras dar en el mazo del defensor.</translation>
    </message>
    <message>
        <source>Let a wide shot go, and never pull back onto a puck that is behind the mallet.</source>
        <translation>Deja pasar un tiro desviado y nunca retrocedas sobre un disco que esté detrás del mazo.</translation>
    </message>
    <message>
        <source>Own goal by {name}, {time} after the last touch.</source>
        <translation>Gol en propia puerta de {name}, {time} después del último toque.</translation>
    </message>
    <message>
        <source>Pull back to the corner of the goal on the side of the rail.</source>
        <translation>Retrocede a la esquina de la portería del lado de la banda.</translation>
    </message>
    <message>
        <source>Shift with the puck, and stay between it and the middle of the goal.</source>
        <translation>Acompaña al disco y quédate entre él y el centro de la portería.</translation>
    </message>
    <message>
        <source>Stand about two mallets out, where one covers both corners.</source>
        <translation>Colócate a unos dos mazos de la portería, donde uno cubre las dos esquinas.</translation>
    </message>
    <message>
        <source>Stop at the corner of the goal, so that a bank cannot pass in front.</source>
        <translation>Párate en la esquina de la portería, para que una banda no pase por delante.</translation>
    </message>
    <message>
        <source>The goal was open for a free shot.</source>
        <translation>La portería estaba libre para un tiro de penalización.</translation>
    </message>
    <message>
        <source>The mallet only clipped it.</source>
        <translation>El mazo solo lo rozó.</translation>
    </message>
    <message>
        <source>The mallet was in its way, and moved.</source>
        <translation>El mazo estaba en su camino, y se movió.</translation>
    </message>
    <message>
        <source>You stood {place}.</source>
        <translation>Estabas {place}.</translation>
    </message>
    <message>
        <source>Your costliest habit: {habit}, in {count} of {goals} goals. {advice}</source>
        <translation>Tu hábito más costoso: {habit}, en {count} de {goals} goles. {advice}</translation>
    </message>
    <message>
        <source>being caught away from the goal</source>
        <translation>quedar lejos de la portería</translation>
    </message>
    <message>
        <source>defending too close to the goal</source>
        <translation>defender demasiado cerca de la portería</translation>
    </message>
    <message>
        <source>moving out of the shot&apos;s way</source>
        <translation>apartarse del camino del tiro</translation>
    </message>
    <message>
        <source>own goals and deflections</source>
        <translation>goles en propia puerta y desvíos</translation>
    </message>
    <message>
        <source>pulling too far to one corner</source>
        <translation>irse demasiado a una esquina</translation>
    </message>
    <message>
        <source>standing to one side of the shot</source>
        <translation>colocarse a un lado del tiro</translation>
    </message>
    <message>
        <source>staying out when a bank comes</source>
        <translation>quedarse fuera ante una banda</translation>
    </message>
    <message>
        <source>{gap} too far back</source>
        <translation>{gap} demasiado atrás</translation>
    </message>
    <message>
        <source>{gap} too far left</source>
        <translation>{gap} demasiado a la izquierda</translation>
    </message>
    <message>
        <source>{gap} too far out</source>
        <translation>{gap} demasiado adelante</translation>
    </message>
    <message>
        <source>{gap} too far right</source>
        <translation>{gap} demasiado a la derecha</translation>
    </message>
    <message>
        <source>{name} stood {place}.</source>
        <translation>{name} estaba {place}.</translation>
    </message>
    <message>
        <source>{name}&apos;s costliest habit: {habit}, in {count} of {goals} goals. {advice}</source>
        <translation>El hábito más costoso de {name}: {habit}, en {count} de {goals} goles. {advice}</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} y {other}</translation>
    </message>
    <message>
        <source>{shot} off the left rail, {time} in flight.</source>
        <translation>{shot}, por la izquierda, {time} de recorrido.</translation>
    </message>
    <message>
        <source>{shot} off the right rail, {time} in flight.</source>
        <translation>{shot}, por la derecha, {time} de recorrido.</translation>
    </message>
    <message>
        <source>{shot}, {time} in flight.</source>
        <translation>{shot}, {time} de recorrido.</translation>
    </message>
</context>
<context>
    <name>GoalsPage</name>
    <message>
        <source>All shots</source>
        <translation>Todos los tiros</translation>
    </message>
    <message>
        <source>Choose a goal to see why it went in.</source>
        <translation>Elige un gol para ver por qué entró.</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Green lanes were open at the strike. A mallet in the ring stops the shot.</source>
        <translation>Los pasillos verdes estaban abiertos al golpear. Un mazo en el aro para el tiro.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tiro</translation>
    </message>
    <message>
        <source>Shots of the match</source>
        <translation>Tiros del partido</translation>
    </message>
    <message>
        <source>Slow Replay</source>
        <translation>Cámara lenta</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Aim first: click the far end of the table, where you want the weight to go.</source>
        <translation>Primero apunta: haz clic en el fondo de la mesa, donde quieras que vaya el disco.</translation>
    </message>
    <message>
        <source>Drag the weight sideways to start from another line. Hold Shift in a pull to make it finer.</source>
        <translation>Arrastra el disco a un lado para salir desde otro punto. Mantén Mayús al tomar impulso para afinar.</translation>
    </message>
    <message>
        <source>Now a real shot. Push the weight and let go. The nearer it stops to the end, the more it scores.</source>
        <translation>Ahora, un tiro de verdad. Empuja el disco y suelta. Cuanto más cerca del fondo pare, más puntúa.</translation>
    </message>
    <message>
        <source>Now press on the weight, pull it back to the green part of the scale, and let go.</source>
        <translation>Ahora presiona el disco, llévalo hacia atrás hasta la parte verde de la escala y suelta.</translation>
    </message>
    <message>
        <source>The wheel adds spin, and Space skips ahead. That is all: F1 has the rules and the keys.</source>
        <translation>La rueda da efecto, y Espacio adelanta. Eso es todo: en F1 están las reglas y las teclas.</translation>
    </message>
    <message>
        <source>To aim, click the scoring end. To start from another line, drag the weight sideways.</source>
        <translation>Para apuntar, haz clic en el extremo de puntuación. Para salir desde otro punto, arrastra el disco a un lado.</translation>
    </message>
    <message>
        <source>To knock a weight off, click it and pull back into the orange. Esc calls a pull off.</source>
        <translation>Para sacar un disco, haz clic en él y toma impulso hasta el naranja. Esc cancela el impulso.</translation>
    </message>
    <message>
        <source>To knock a weight off, click it, and push about twice as fast.</source>
        <translation>Para sacar un disco, haz clic en él y empuja más o menos el doble de rápido.</translation>
    </message>
    <message>
        <source>Warm up with three easy strokes, which fit the game to your mouse. Press on the weight, push it along the table, and let go as you push.</source>
        <translation>Calienta con tres tiros suaves, que ajustan el juego a tu ratón. Presiona el disco, empújalo por la mesa y suelta en pleno empuje.</translation>
    </message>
</context>
<context>
    <name>GuideCard</name>
    <message>
        <source>&amp;Guide Me Through a Frame</source>
        <translation>&amp;Guiarme durante una ronda</translation>
    </message>
    <message>
        <source>End the Guide</source>
        <translation>Cerrar la guía</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>The guide starts when you next have a weight to shoot.</source>
        <translation>La guía empezará la próxima vez que te toque tirar un disco.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;Credits</source>
        <translation>&amp;Créditos</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>A match is saved as you play, and the Game menu lists those that you left. Save one as a file to keep it for good, or export its scoresheet, a picture, a video or a table of numbers.</source>
        <translation>El partido se guarda mientras juegas, y el menú Juego muestra los que dejaste. Guarda uno como archivo para conservarlo siempre, o exporta su planilla, una imagen, un video o una tabla de datos.</translation>
    </message>
    <message>
        <source>A new match</source>
        <translation>Un partido nuevo</translation>
    </message>
    <message>
        <source>A regime is one whole set of rules, table and surface. Change it in the dock at any time: each setting says when it takes effect. The Regime menu saves it as your own, and prints its rules card.</source>
        <translation>Una modalidad es un conjunto completo de reglas, mesa y superficie. Cámbiala en su panel cuando quieras: cada ajuste dice cuándo entra en vigor. El menú Modalidad la guarda como tuya e imprime su ficha de reglas.</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Apuntar</translation>
    </message>
    <message>
        <source>Aim by another route, such as a cushion</source>
        <translation>Apuntar por otra ruta, como una banda</translation>
    </message>
    <message>
        <source>Aim left, right</source>
        <translation>Apuntar a la izquierda, a la derecha</translation>
    </message>
    <message>
        <source>Answer a question, or line up a shot of the coach&apos;s</source>
        <translation>Responder a una pregunta o preparar un tiro del entrenador</translation>
    </message>
    <message>
        <source>As built in. For the rules now in force, see the rules card in the Regime menu.</source>
        <translation>Tal como vienen incluidas. Las reglas en vigor están en la ficha de reglas, en el menú Modalidad.</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Asistido</translation>
    </message>
    <message>
        <source>Call off a drag</source>
        <translation>Cancelar un arrastre</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Cambiar las reglas</translation>
    </message>
    <message>
        <source>Click the scoring end where you want the weight to go. Drag the weight sideways to start from another line. The wheel adds spin, and the right button chooses a bank.</source>
        <translation>Haz clic en el extremo de puntuación, donde quieras que vaya el disco. Arrastra el disco a un lado para salir desde otro punto. La rueda da efecto, y el botón derecho elige una banda.</translation>
    </message>
    <message>
        <source>Click the table to start. Your mallet follows the pointer, with no button held, and stays still while the pointer is off the table. When you serve, click in your half to place the puck.</source>
        <translation>Haz clic en la mesa para empezar. Tu mazo sigue al puntero, sin presionar ningún botón, y se queda quieto mientras el puntero está fuera de la mesa. Cuando saques, haz clic en tu campo para colocar el disco.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Drag the timeline to go back, or click a plot or a ruling in the log. The score and the rules show as they were then. Playing on from there starts a new line, and the old one is kept.</source>
        <translation>Arrastra la línea de tiempo para retroceder, o haz clic en una gráfica o en una decisión del acta. El marcador y las reglas se ven como estaban entonces. Si sigues jugando desde ahí, empieza una línea nueva y se conserva la anterior.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Each setting has a badge: from a rule, from a maker, measured, derived, or chosen because nobody publishes it. To match a real table, the Regime menu takes stopwatch readings or filmed tracks.</source>
        <translation>Cada ajuste lleva una etiqueta: de una regla, de un fabricante, medido, derivado o elegido porque nadie lo publica. Para imitar una mesa real, el menú Modalidad acepta lecturas de cronómetro o trayectorias filmadas.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Game › Drills and Puzzles gives ten tries at one skill, and a chart of your progress. Analysis › Drill This Position makes a drill of any position, with its score. Drills with a target measure how steady your Touch is, and the coach then advises shots that suit your hand.</source>
        <translation>Juego › Ejercicios y problemas da diez intentos de una destreza y una gráfica de tu progreso. Análisis › Ejercitar esta posición convierte cualquier posición, con su marcador, en un ejercicio. Los ejercicios con diana miden tu regularidad a pulso, y el entrenador aconseja entonces tiros adecuados a tu mano.</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Mejorar</translation>
    </message>
    <message>
        <source>Go on, place the puck for a serve, or launch it in practice</source>
        <translation>Continuar, colocar el disco para sacar o lanzarlo en la práctica</translation>
    </message>
    <message>
        <source>Hold for finer steps</source>
        <translation>Mantener para pasos más finos</translation>
    </message>
    <message>
        <source>Hold to strike</source>
        <translation>Mantener para golpear</translation>
    </message>
    <message>
        <source>Hold to tilt the pointer&apos;s mallet, or the keys&apos; mallet</source>
        <translation>Mantener para inclinar el mazo del puntero o el del teclado</translation>
    </message>
    <message>
        <source>In Game › League Night, tick who is here and give any handicaps. Choose a game, singles or pairs, a round robin or a knock-out, and best of how many. The page then says who plays next.</source>
        <translation>En Juego › Noche de liga, marca quién ha venido y pon los hándicaps. Elige un juego, individual o parejas, todos contra todos o eliminatoria, y al mejor de cuántos. La página dice entonces a quién le toca.</translation>
    </message>
    <message>
        <source>In Study, Measure gives the slope of each curve over a region, and a click on a contact&apos;s ▼ gives the momentum and energy before and after. Pin keeps a shot to compare with, and Export makes a figure for a worksheet. Help › Physics Experiments has five questions to try.</source>
        <translation>En Estudiar, Medir da la pendiente de cada curva en un intervalo, y un clic en el ▼ de un contacto da el momento y la energía antes y después. Fijar guarda un tiro para comparar, y Exportar crea una figura para una ficha de ejercicios. En Ayuda › Experimentos de física hay cinco preguntas para probar.</translation>
    </message>
    <message>
        <source>In a puzzle, one shot is clearly best. The coach finds them under the regime on the table, or among your own costly shots. Ask the coach if you are stuck, or go on to the next.</source>
        <translation>En un problema, un tiro es claramente el mejor. El entrenador los busca con la modalidad de la mesa, o entre tus propios tiros costosos. Pregúntale si te atascas, o pasa al siguiente.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>League night</source>
        <translation>Noche de liga</translation>
    </message>
    <message>
        <source>Matches and regimes</source>
        <translation>Partidos y modalidades</translation>
    </message>
    <message>
        <source>Measuring in the plots</source>
        <translation>Medir en las gráficas</translation>
    </message>
    <message>
        <source>Move the mallet</source>
        <translation>Mover el mazo</translation>
    </message>
    <message>
        <source>Move the weight</source>
        <translation>Mover el disco</translation>
    </message>
    <message>
        <source>New Match and the Game menu also offer Assisted shooting. Pull the weight back along the scale and let go, or use the keys, or type exact numbers and press Enter. Green reaches the scoring bands, and orange is for knocking weights off. Shift makes a pull finer, and Esc calls it off.</source>
        <translation>Nuevo partido y el menú Juego también ofrecen el tiro Asistido. Lleva el disco hacia atrás por la escala y suelta, o usa las teclas, o escribe los números exactos y presiona Enter. El verde llega a las zonas de puntuación, y el naranja sirve para sacar discos. Mayús afina el impulso, y Esc lo cancela.</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>Nada se pierde</translation>
    </message>
    <message>
        <source>Pause and blower</source>
        <translation>Pausa y ventilador</translation>
    </message>
    <message>
        <source>Pause, or go on</source>
        <translation>Pausar o continuar</translation>
    </message>
    <message>
        <source>Playing with a mallet</source>
        <translation>Jugar con el mazo</translation>
    </message>
    <message>
        <source>Press on the weight, push it along the table, and let go as you push. The shot is your own: nothing is added, and nothing shows where it will stop. A push twice as fast as a lag knocks a weight off. Beside the plank&apos;s edge your aim is steadier. To call a shot off, stop before you let go.</source>
        <translation>Presiona el disco, empújalo por la mesa y suelta en pleno empuje. El tiro es tuyo: nada se añade y nada muestra dónde parará. Un empuje el doble de rápido que un arrime saca un disco. Junto al borde de la pista tu puntería es más firme. Para cancelar un tiro, detente antes de soltar.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Replay and analysis</source>
        <translation>Repetición y análisis</translation>
    </message>
    <message>
        <source>Rules of {regime}</source>
        <translation>Reglas de {regime}</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Shooting a weight</source>
        <translation>Tirar un disco</translation>
    </message>
    <message>
        <source>Skip to the end of the shot</source>
        <translation>Saltar al final del tiro</translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation>Más lento, más rápido</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>Space pauses, and so does turning to another window. Play goes on after a countdown. The wheel changes the blower, even in a rally.</source>
        <translation>Espacio pausa el juego, igual que cambiar de ventana. Se reanuda tras una cuenta regresiva. La rueda regula el ventilador, incluso en plena jugada.</translation>
    </message>
    <message>
        <source>Spin anticlockwise, clockwise</source>
        <translation>Efecto antihorario, horario</translation>
    </message>
    <message>
        <source>Starting a night</source>
        <translation>Empezar una noche</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Mover el mazo</translation>
    </message>
    <message>
        <source>The Analysis menu</source>
        <translation>El menú Análisis</translation>
    </message>
    <message>
        <source>The Game menu starts a match of any game: against the computer at any strength, between two people, or between two computers. A side can also be a bot: a Python file of your own, which the manual shows how to write.</source>
        <translation>Desde el menú Juego se empieza un partido de cualquier juego: contra la máquina, con cualquier fuerza, entre dos personas o entre dos máquinas. Un equipo también puede ser un bot: un archivo de Python propio, que el manual enseña a escribir.</translation>
    </message>
    <message>
        <source>The coach suggests shots and reviews a match. Practice lets you set up any position, and give it a score. A what-if plays a shot once more with one thing changed. Games between computers show whether a house rule is fair.</source>
        <translation>El entrenador sugiere tiros y revisa el partido. La práctica te deja preparar cualquier posición y darle un marcador. «¿Y si…?» repite un tiro cambiando una sola cosa. Los juegos entre máquinas muestran si una regla de la casa es justa.</translation>
    </message>
    <message>
        <source>The credits are kept in English.</source>
        <translation>Los créditos se mantienen en inglés.</translation>
    </message>
    <message>
        <source>The keys of play work while the table has the focus. They are listed as seen from above; in the player&apos;s view, the arrows and W, A, S and D point as they do on screen.</source>
        <translation>Las teclas de juego funcionan mientras la mesa tiene el foco. La lista es para la vista desde arriba; en la vista del jugador, las flechas y W, A, S y D siguen las direcciones de la pantalla.</translation>
    </message>
    <message>
        <source>The path and the ring show a perfect shot. In a match your hand adds a small error, which the dashed oval shows. It is a setting, and there is none in practice. The View menu turns each aid off.</source>
        <translation>La trayectoria y el círculo muestran un tiro perfecto. En un partido, tu mano añade un pequeño error, que indica el óvalo discontinuo. Se puede ajustar, y al practicar no existe. Cada ayuda se desactiva en el menú Ver.</translation>
    </message>
    <message>
        <source>The plots</source>
        <translation>Las gráficas</translation>
    </message>
    <message>
        <source>The replay</source>
        <translation>La repetición</translation>
    </message>
    <message>
        <source>The second person steers with the arrow keys, and holds Shift to strike.</source>
        <translation>La segunda persona se mueve con las flechas y mantiene Mayús para golpear.</translation>
    </message>
    <message>
        <source>They show each body&apos;s speed and spin through the shot or rally. Point to read the values, turn the wheel to zoom, drag to pan, and double-click to go back.</source>
        <translation>Muestran la velocidad y el efecto de cada cuerpo durante el tiro o la jugada. Señala para leer los valores, gira la rueda para acercar, arrastra para desplazar y haz doble clic para volver.</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>A pulso</translation>
    </message>
    <message>
        <source>Turn the blower up, down</source>
        <translation>Subir, bajar el ventilador</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Dos personas</translation>
    </message>
    <message>
        <source>Type a game&apos;s final score from the real table, or play it here and it enters itself. To correct one, click its match. Each is saved at once. Export makes a PDF or a CSV file of the standings.</source>
        <translation>Escribe el resultado final de la mesa real, o juega aquí y se anota solo. Para corregir uno, haz clic en su partido. Cada uno se guarda al momento. Exportar crea un PDF o un CSV de la clasificación.</translation>
    </message>
    <message>
        <source>Type a name in New Match, and Game › Players keeps your results. Your rating is the computer strength that makes an even game, and New Match proposes it. Assisted games and take-backs are saved, but not rated.</source>
        <translation>Escribe un nombre en Nuevo partido, y Juego › Jugadores guardará tus resultados. Tu valoración es la fuerza de la máquina que da un partido igualado, y Nuevo partido la propone. Los partidos asistidos o con jugadas deshechas se guardan, pero no se valoran.</translation>
    </message>
    <message>
        <source>Using qtboard</source>
        <translation>Cómo usar qtboard</translation>
    </message>
    <message>
        <source>V changes between the player&apos;s view and the view from above, and F4 between the Play and Study layouts. If the camera&apos;s motion upsets you, the View menu holds it still.</source>
        <translation>V cambia entre la vista del jugador y la vista desde arriba, y F4 entre las disposiciones Jugar y Estudiar. Si el movimiento de la cámara te marea, puedes fijarla en el menú Ver.</translation>
    </message>
    <message>
        <source>Views and layouts</source>
        <translation>Vistas y disposiciones</translation>
    </message>
    <message>
        <source>Where a number comes from</source>
        <translation>De dónde sale cada número</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Tu valoración</translation>
    </message>
    <message>
        <source>qtboard &amp;Help</source>
        <translation>&amp;Ayuda de qtboard</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Nothing in Help has any of those words.</source>
        <translation>Nada en la ayuda contiene ninguna de esas palabras.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Search Help</source>
        <translation>Buscar en la ayuda</translation>
    </message>
    <message>
        <source>qtboard Help</source>
        <translation>Ayuda de qtboard</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Lost {points}–{conceded}</source>
        <translation>Derrota {points}–{conceded}</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugado</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Won {points}–{conceded}</source>
        <translation>Victoria {points}–{conceded}</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message numerus="yes">
        <source>a regime has at most %n lines of settings</source>
        <comment>a regime has at most %n line of settings</comment>
        <translation>
            <numerusform>una modalidad tiene como máximo %n línea de ajustes</numerusform>
            <numerusform>una modalidad tiene como máximo %n líneas de ajustes</numerusform>
        </translation>
    </message>
    <message>
        <source>a scenario is {value}, but must be a JSON object with a regime</source>
        <translation>un escenario es {value}, pero debe ser un objeto JSON con regime</translation>
    </message>
    <message numerus="yes">
        <source>a setting has at most %n characters</source>
        <comment>a setting has at most %n character</comment>
        <translation>
            <numerusform>un ajuste tiene como máximo %n carácter</numerusform>
            <numerusform>un ajuste tiene como máximo %n caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>a whole number from {low} to {high}</source>
        <translation>un número entero entre {low} y {high}</translation>
    </message>
    <message>
        <source>base cannot be overridden</source>
        <translation>base no se puede sustituir</translation>
    </message>
    <message>
        <source>base is missing. It must be one of {names}</source>
        <translation>falta base. Debe ser uno de estos: {names}</translation>
    </message>
    <message>
        <source>base is {value}, but must be one of {names}</source>
        <translation>base es {value}, pero debe ser uno de estos: {names}</translation>
    </message>
    <message>
        <source>format is {value}: a newer qtboard wrote this. This one reads format {format}</source>
        <translation>format es {value}: lo escribió un qtboard más reciente. Este lee el formato {format}</translation>
    </message>
    <message>
        <source>from {low} to {high}</source>
        <translation>un valor entre {low} y {high}</translation>
    </message>
    <message numerus="yes">
        <source>id is {value}, but must be text or a finite number, of at most %n characters</source>
        <comment>id is {value}, but must be text or a finite number, of at most %n character</comment>
        <translation>
            <numerusform>id es {value}, pero debe ser un texto o un número finito, de %n carácter como máximo</numerusform>
            <numerusform>id es {value}, pero debe ser un texto o un número finito, de %n caracteres como máximo</numerusform>
        </translation>
    </message>
    <message>
        <source>it cannot be made a folder ({reason})</source>
        <translation>no se puede crear como carpeta ({reason})</translation>
    </message>
    <message>
        <source>it cannot be read ({reason})</source>
        <translation>no se puede leer ({reason})</translation>
    </message>
    <message>
        <source>it cannot be written ({reason})</source>
        <translation>no se puede escribir ({reason})</translation>
    </message>
    <message>
        <source>it has no scenario. Give one JSON object, or one a line</source>
        <translation>no contiene ningún escenario. Escribe un objeto JSON, o uno por línea</translation>
    </message>
    <message>
        <source>it has several scenarios, and a match starts from one</source>
        <translation>tiene varios escenarios, y un partido empieza desde uno solo</translation>
    </message>
    <message>
        <source>it is larger than the limit of {size} MB</source>
        <translation>supera el límite de {size} MB</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>tiene demasiados niveles de anidación</translation>
    </message>
    <message>
        <source>it is not JSON from column {column}, at {text}. {advice}</source>
        <translation>deja de ser JSON desde la columna {column}, en {text}. {advice}</translation>
    </message>
    <message>
        <source>it is not a number</source>
        <translation>no es un número</translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation>no es un archivo de texto</translation>
    </message>
    <message>
        <source>its layout cannot be kept ({reason}). Save under another name</source>
        <translation>no se puede conservar su estructura ({reason}). Guarda con otro nombre</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>uno de estos: {choices}</translation>
    </message>
    <message>
        <source>regime is missing. It must be a file, an object with a base, or one of {names}</source>
        <translation>falta regime. Debe ser un archivo, un objeto con base o uno de estos: {names}</translation>
    </message>
    <message>
        <source>regime is {value}, but must be an existing file or one of {names}</source>
        <translation>regime es {value}, pero debe ser un archivo existente o uno de estos: {names}</translation>
    </message>
    <message>
        <source>scenario must hold only what JSON can: {reason}</source>
        <translation>scenario solo puede contener lo que admite JSON: {reason}</translation>
    </message>
    <message>
        <source>several of your regimes are called {name}. Give one of the files {paths}</source>
        <translation>hay varias modalidades propias llamadas {name}. Indica uno de los archivos {paths}</translation>
    </message>
    <message>
        <source>the comma is ambiguous; write {thousands} or {decimal}</source>
        <translation>la coma es ambigua; escribe {thousands} o {decimal}</translation>
    </message>
    <message>
        <source>the list that starts here is never closed with ]</source>
        <translation>la lista que empieza aquí no se cierra con ]</translation>
    </message>
    <message>
        <source>the settings are {value}, but must be tables by section, as in a regime file</source>
        <translation>los ajustes son {value}, pero deben ser tablas por sección, como en un archivo de modalidad</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>what starts here is cut short: a closing bracket is missing</source>
        <translation>lo que empieza aquí está incompleto: falta un corchete o una llave de cierre</translation>
    </message>
    <message>
        <source>{file}, line {line}</source>
        <translation>{file}, línea {line}</translation>
    </message>
    <message>
        <source>{key} is given twice. Keep only one</source>
        <translation>{key} aparece dos veces. Deja solo una</translation>
    </message>
    <message>
        <source>{key} is inside [{section}], but must come before the first section</source>
        <translation>{key} está dentro de [{section}], pero debe ir antes de la primera sección</translation>
    </message>
    <message>
        <source>{key} is missing. It must be {allowed}</source>
        <translation>falta {key}. Debe ser {allowed}</translation>
    </message>
    <message>
        <source>{key} is not a known key outside a section. Did you mean {nearest}, under [{section}]?</source>
        <translation>{key} no es una clave conocida fuera de una sección. ¿Querías decir {nearest}, en [{section}]?</translation>
    </message>
    <message>
        <source>{key} is not a known key. Did you mean {nearest}?</source>
        <translation>{key} no es una clave conocida. ¿Querías decir {nearest}?</translation>
    </message>
    <message>
        <source>{key} is not a known key. Did you mean {nearest}? The keys here are {keys}</source>
        <translation>{key} no es una clave conocida. ¿Querías decir {nearest}? Aquí las claves son {keys}</translation>
    </message>
    <message>
        <source>{key} is {value}, but must be a section of settings, such as {example}</source>
        <translation>{key} es {value}, pero debe ser una sección de ajustes, como {example}</translation>
    </message>
    <message>
        <source>{key} is {value}, but must be an object with the keys {keys}</source>
        <translation>{key} es {value}, pero debe ser un objeto con las claves {keys}</translation>
    </message>
    <message numerus="yes">
        <source>{key} is {value}, but must be text in quotes, of at most %n characters</source>
        <comment>{key} is {value}, but must be text in quotes, of at most %n character</comment>
        <translation>
            <numerusform>{key} es {value}, pero debe ser un texto entre comillas, de %n carácter como máximo</numerusform>
            <numerusform>{key} es {value}, pero debe ser un texto entre comillas, de %n caracteres como máximo</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} is {value}, but must be {allowed}</source>
        <translation>{key} es {value}, pero debe ser {allowed}</translation>
    </message>
    <message>
        <source>{key} is {value}, but {reason}. It must be {allowed}</source>
        <translation>{key} es {value}, pero {reason}. Debe ser {allowed}</translation>
    </message>
    <message>
        <source>{message}. A bare number is in {si}. Did you mean &quot;{meant}&quot;?</source>
        <translation>{message}. Un número sin unidad se toma en {si}. ¿Querías decir &quot;{meant}&quot;?</translation>
    </message>
    <message>
        <source>{place}: {message}</source>
        <translation>{place}: {message}</translation>
    </message>
    <message>
        <source>{text} cannot be read. {advice}</source>
        <translation>no se puede leer {text}. {advice}</translation>
    </message>
    <message>
        <source>“{unit}” is not one of its units ({units})</source>
        <translation>«{unit}» no es una de sus unidades ({units})</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>As the &amp;System</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>qtboard will be in this language the next time it starts.</source>
        <translation>qtboard estará en este idioma la próxima vez que se inicie.</translation>
    </message>
    <message>
        <source>{language} (model-translated)</source>
        <translation>{language} (traducido por un modelo)</translation>
    </message>
</context>
<context>
    <name>LayoutSwitch</name>
    <message>
        <source>A large table, and little else ({key})</source>
        <translation>Una mesa grande y poco más ({key})</translation>
    </message>
    <message>
        <source>All settings, large plots, the log and the coach ({key})</source>
        <translation>Todos los ajustes, gráficas grandes, el acta y el entrenador ({key})</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudiar</translation>
    </message>
</context>
<context>
    <name>League</name>
    <message numerus="yes">
        <source>%n matches in all.</source>
        <comment>%n match in all.</comment>
        <translation>
            <numerusform>%n partido en total.</numerusform>
            <numerusform>%n partidos en total.</numerusform>
        </translation>
    </message>
    <message>
        <source>A game cannot end level.</source>
        <translation>Un juego no puede acabar en empate.</translation>
    </message>
    <message>
        <source>Bye for {red}</source>
        <translation>Descansa {red}</translation>
    </message>
    <message>
        <source>First place: {names}</source>
        <translation>Primer puesto: {names}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Games lost</source>
        <translation>Juegos perdidos</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Juegos ganados</translation>
    </message>
    <message>
        <source>Handicaps</source>
        <translation>Hándicaps</translation>
    </message>
    <message>
        <source>Head start for {name}: {points}.</source>
        <translation>Ventaja de {name}: {points}.</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Eliminatoria</translation>
    </message>
    <message>
        <source>League Night</source>
        <translation>Noche de liga</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partido</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>Most matches won comes first. Ties go by matches won among those tied, then games won less lost, then points for less against, then points for. A bye counts for nothing.</source>
        <translation>Va primero quien gana más partidos. Los empates se deciden por las victorias entre los empatados, luego por la diferencia de juegos, la de puntos y los puntos a favor. Un descanso no cuenta.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Next: {match}</source>
        <translation>Siguiente: {match}</translation>
    </message>
    <message>
        <source>One point more in every zone for {name}.</source>
        <translation>Un punto más en cada zona para {name}.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Points against</source>
        <translation>Puntos en contra</translation>
    </message>
    <message>
        <source>Points for</source>
        <translation>Puntos a favor</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Todos contra todos</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>That night is no longer in the players&apos; records.</source>
        <translation>Esa noche ya no está en los registros de los jugadores.</translation>
    </message>
    <message>
        <source>The head start of {name} must be less than the target score.</source>
        <translation>La ventaja de {name} debe ser menor que los puntos para ganar.</translation>
    </message>
    <message>
        <source>The later games of the side that is now out no longer count.</source>
        <translation>Los juegos posteriores del bando que queda eliminado ya no cuentan.</translation>
    </message>
    <message>
        <source>Those who go out in the same round share a place.</source>
        <translation>Quienes caen en la misma ronda comparten puesto.</translation>
    </message>
    <message>
        <source>Tick from {least} to {most} people.</source>
        <translation>Marca de {least} a {most} personas.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>{name} has no partner.</source>
        <translation>{name} no tiene pareja.</translation>
    </message>
    <message>
        <source>{red} against {blue}</source>
        <translation>{red} contra {blue}</translation>
    </message>
    <message>
        <source>{red}–{blue} is entered, but is an unlikely score. Click its match to correct it.</source>
        <translation>Se ha anotado {red}–{blue}, pero es un resultado improbable. Haz clic en su partido para corregirlo.</translation>
    </message>
    <message>
        <source>{regime} · {format} · best of {games}</source>
        <translation>{regime} · {format} · al mejor de {games}</translation>
    </message>
</context>
<context>
    <name>LeaguePage</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Volver</translation>
    </message>
    <message>
        <source>&amp;New Night…</source>
        <translation>&amp;Nueva noche…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Carry On &amp;Here</source>
        <translation>&amp;Seguir aquí</translation>
    </message>
    <message>
        <source>Correct &amp;Score</source>
        <translation>Co&amp;rregir</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Enter &amp;Score</source>
        <translation>Ano&amp;tar</translation>
    </message>
    <message>
        <source>Enter the final score, with handicaps.</source>
        <translation>Anota el resultado final, con los hándicaps.</translation>
    </message>
    <message>
        <source>Game of the match</source>
        <translation>Juego del partido</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Juego {number}</translation>
    </message>
    <message>
        <source>League Night</source>
        <translation>Noche de liga</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noche</translation>
    </message>
    <message>
        <source>Play It &amp;Here</source>
        <translation>&amp;Jugar aquí</translation>
    </message>
    <message>
        <source>Points of {name}</source>
        <translation>Puntos de {name}</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
</context>
<context>
    <name>LeagueSetUp</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Empezar</translation>
    </message>
    <message>
        <source>+1 in each zone</source>
        <translation>+1 en cada zona</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Un nombre nuevo</translation>
    </message>
    <message>
        <source>Best of</source>
        <translation>Al mejor de</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>People are seeded in the order in which you tick them. Each keeps their handicap from night to night.</source>
        <translation>Los cabezas de serie siguen el orden en que los marcas. Cada cual conserva su hándicap de una noche a otra.</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Individual</translation>
    </message>
    <message>
        <source>They pair off in that order. A pair has the mean of its head starts, and the +1 only if both do.</source>
        <translation>Las parejas se forman en ese orden. Una pareja tiene la media de sus ventajas, y el +1 solo si lo tienen los dos.</translation>
    </message>
    <message>
        <source>Who is here?</source>
        <translation>¿Quién ha venido?</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A Glancing Hit</source>
        <translation>Un choque oblicuo</translation>
    </message>
    <message>
        <source>A Head-On Hit</source>
        <translation>Un choque frontal</translation>
    </message>
    <message>
        <source>A puck glides on its air cushion. What share of its speed does it lose each second at a blower pressure of 400 Pa, and at 150 Pa?</source>
        <translation>Un disco se desliza sobre su colchón de aire. ¿Qué fracción de su velocidad pierde cada segundo con una presión del ventilador de 400 Pa, y con 150 Pa?</translation>
    </message>
    <message>
        <source>A weight hits an equal one off centre, and no energy is lost. From their velocities just after the hit, at what angle do they part?</source>
        <translation>Un disco golpea descentrado a otro igual, sin perder energía. Según sus velocidades justo después del choque, ¿con qué ángulo se separan?</translation>
    </message>
    <message>
        <source>A weight of 300 g hits one of 600 g head on. Is momentum conserved in the hit? Is energy? What is the restitution?</source>
        <translation>Un disco de 300 g choca de frente con uno de 600 g. ¿Se conserva el momento en el choque? ¿Y la energía? ¿Cuál es la restitución?</translation>
    </message>
    <message>
        <source>A weight slides and spins. Which stops first? Does it slide for longer than it would with no spin, which is 2.04 s?</source>
        <translation>Un disco se desliza y gira. ¿Qué se detiene antes? ¿Se desliza más de los 2,04 s que duraría sin efecto?</translation>
    </message>
    <message>
        <source>A weight slides to rest on a level plank. From the slope of its speed, what is the coefficient of friction?</source>
        <translation>Un disco se desliza hasta pararse sobre una superficie horizontal. Según la pendiente de su velocidad, ¿cuál es el coeficiente de fricción?</translation>
    </message>
    <message>
        <source>At 90°. The two velocities add up to the first, and so do their squares, so they are the sides of a right triangle. The hit leaves the total momentum across at 0.</source>
        <translation>Con 90°. Las dos velocidades suman la inicial, y sus cuadrados también, así que son los catetos de un triángulo rectángulo. El choque deja en 0 el momento total a lo ancho.</translation>
    </message>
    <message>
        <source>Both stop at once, after 2.71 s. Slide and spin share one friction, so each lasts longer than it would alone, and the faster of the two is braked harder.</source>
        <translation>Ambos se detienen a la vez, a los 2,71 s. El deslizamiento y el giro comparten una misma fricción, así que cada uno dura más que por separado, y el más rápido se frena más.</translation>
    </message>
    <message>
        <source>Drag Against Blower Pressure</source>
        <translation>Resistencia y presión del ventilador</translation>
    </message>
    <message>
        <source>Friction from a Speed Graph</source>
        <translation>La fricción a partir de una gráfica de velocidad</translation>
    </message>
    <message>
        <source>Launch, and wait 5 s. Set 150 Pa in Analysis › What If, then press Measure.</source>
        <translation>Lanza y espera 5 s. Pon 150 Pa en Análisis › ¿Y si…? y pulsa Medir.</translation>
    </message>
    <message>
        <source>Physics &amp;Experiments</source>
        <translation>E&amp;xperimentos de física</translation>
    </message>
    <message>
        <source>Shoot, then click the ▼ that marks the contact.</source>
        <translation>Tira y haz clic en el ▼ que marca el contacto.</translation>
    </message>
    <message>
        <source>Shoot, then click the ▼ that marks the contact. Analysis › Vectors shows the velocities on the table.</source>
        <translation>Tira y haz clic en el ▼ que marca el contacto. Análisis › Vectores muestra las velocidades en la mesa.</translation>
    </message>
    <message>
        <source>Shoot, then point at the ends of the curves. Try another spin with Analysis › What If.</source>
        <translation>Tira y señala el final de las curvas. Prueba otro efecto con Análisis › ¿Y si…?</translation>
    </message>
    <message>
        <source>Shoot, then press Measure and drag the region&apos;s edges along the slide.</source>
        <translation>Tira, pulsa Medir y arrastra los bordes del intervalo a lo largo de la curva.</translation>
    </message>
    <message>
        <source>Slide and Spin End Together</source>
        <translation>Deslizamiento y giro acaban a la vez</translation>
    </message>
    <message>
        <source>The drag rate is 0.234 /s at 400 Pa, and 0.304 /s at 150 Pa. Less pressure makes a thinner cushion, and this model takes drag to grow as one over the gap.</source>
        <translation>La tasa de frenado es de 0,234 /s a 400 Pa y de 0,304 /s a 150 Pa. Con menos presión el colchón es más fino, y en este modelo la resistencia es inversamente proporcional a la capa de aire.</translation>
    </message>
    <message>
        <source>The experiment is set up. Its question is beside the plots.</source>
        <translation>El experimento está preparado. La pregunta está junto a las gráficas.</translation>
    </message>
    <message>
        <source>The momentum is 0.600 kg·m/s before and after. The energy falls from 0.600 to 0.456 J. They close at 2.0 m/s and part at 1.6 m/s, so the restitution is 0.8.</source>
        <translation>El momento es de 0,600 kg·m/s antes y después. La energía baja de 0,600 a 0,456 J. Se acercan a 2,0 m/s y se separan a 1,6 m/s, así que la restitución es 0,8.</translation>
    </message>
    <message>
        <source>The speed falls by 0.7355 m/s each second. That is μg, so μ = 0.7355 / 9.807 = 0.075, whatever the mass.</source>
        <translation>La velocidad baja 0,7355 m/s cada segundo. Eso es μg, así que μ = 0,7355 / 9,807 = 0,075, sea cual sea la masa.</translation>
    </message>
</context>
<context>
    <name>LineComboBox</name>
    <message>
        <source>Line of play</source>
        <translation>Línea de juego</translation>
    </message>
    <message>
        <source>Line of play ([ and ])</source>
        <translation>Línea de juego ([ y ])</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Esc leaves full screen.</source>
        <translation>Esc sale de la pantalla completa.</translation>
    </message>
</context>
<context>
    <name>MatchRecovery</name>
    <message>
        <source>&amp;Carry On</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;Earlier Matches…</source>
        <translation>Partidos an&amp;teriores…</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>Ahora &amp;no</translation>
    </message>
    <message>
        <source>qtboard did not close properly, but your match is safe.

{match}

You can also open it later, from Earlier Matches in the Game menu.</source>
        <translation>qtboard no se cerró correctamente, pero tu partido está a salvo.

{match}

También puedes abrirlo más tarde desde Partidos anteriores, en el menú Juego.</translation>
    </message>
</context>
<context>
    <name>MeasureMenu</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Fit to &amp;Tracks…</source>
        <translation>Ca&amp;librar con trayectorias…</translation>
    </message>
    <message>
        <source>Fit to Tracks</source>
        <translation>Calibrar con trayectorias</translation>
    </message>
    <message>
        <source>Measure with a Sto&amp;pwatch…</source>
        <translation>Medir con cro&amp;nómetro…</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Trayectorias</translation>
    </message>
</context>
<context>
    <name>Measuring</name>
    <message numerus="yes">
        <source>Give at least %n readings, or none to skip this step.</source>
        <comment>Give at least %n reading, or none to skip this step.</comment>
        <translation>
            <numerusform>Escribe al menos %n lectura, o ninguna para omitir este paso.</numerusform>
            <numerusform>Escribe al menos %n lecturas, o ninguna para omitir este paso.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}: {fault}.</source>
        <translation>Fila {row}: {fault}.</translation>
    </message>
    <message>
        <source>Saved “{name}” as {path}.</source>
        <translation>Se guardó «{name}» como {path}.</translation>
    </message>
    <message>
        <source>Saved “{name}” as {path}. This match now uses it.</source>
        <translation>Se guardó «{name}» como {path}. Este partido ya usa esa modalidad.</translation>
    </message>
    <message>
        <source>{field} is missing</source>
        <translation>falta {field}</translation>
    </message>
    <message>
        <source>{field} is {value}, but must be {allowed}</source>
        <translation>{field} es {value}, pero debe ser {allowed}</translation>
    </message>
    <message>
        <source>{field} is {value}, but {reason}</source>
        <translation>{field} es {value}, pero {reason}</translation>
    </message>
    <message>
        <source>{setting} is {verdict}.
95 % interval: {interval}</source>
        <translation>{setting} queda {verdict}.
Intervalo del 95 %: {interval}</translation>
    </message>
    <message>
        <source>{setting}: {value}
95 % interval: {interval}</source>
        <translation>{setting}: {value}
Intervalo del 95 %: {interval}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Analysis</source>
        <translation>&amp;Análisis</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;Ir a</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;In Practice</source>
        <translation>En la prác&amp;tica</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Repetición</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>L&amp;ines</source>
        <translation>&amp;Líneas</translation>
    </message>
    <message>
        <source>On the &amp;Table</source>
        <translation>En la me&amp;sa</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>R&amp;egime</source>
        <translation>&amp;Modalidad</translation>
    </message>
    <message>
        <source>Re&amp;feree</source>
        <translation>Ár&amp;bitro</translation>
    </message>
</context>
<context>
    <name>MotionAidsController</name>
    <message>
        <source>&amp;Momentum</source>
        <translation>&amp;Momento</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Ninguno</translation>
    </message>
    <message>
        <source>&amp;Vectors</source>
        <translation>&amp;Vectores</translation>
    </message>
    <message>
        <source>&amp;Velocity</source>
        <translation>&amp;Velocidad</translation>
    </message>
    <message>
        <source>Centre of &amp;Mass</source>
        <translation>Centro de &amp;masas</translation>
    </message>
    <message>
        <source>Stro&amp;boscopic Trail</source>
        <translation>Estela estro&amp;boscópica</translation>
    </message>
</context>
<context>
    <name>MotionMarksItem</name>
    <message>
        <source>&amp;Trails and Impacts</source>
        <translation>&amp;Estelas e impactos</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>This is the replay. Go back to live, or play from here.</source>
        <translation>Esto es la repetición. Vuelve al juego o juega desde aquí.</translation>
    </message>
</context>
<context>
    <name>NewMatch</name>
    <message>
        <source>Based on {base}. {changes}, and {count} more.</source>
        <translation>Se basa en {base}. {changes} y {count} más.</translation>
    </message>
    <message>
        <source>Based on {base}. {changes}.</source>
        <translation>Se basa en {base}. {changes}.</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Máquina: {level}</translation>
    </message>
    <message>
        <source>The same as {base}.</source>
        <translation>Igual que {base}.</translation>
    </message>
    <message>
        <source>{file} (cannot be read)</source>
        <translation>{file} (no se puede leer)</translation>
    </message>
    <message>
        <source>{name}, as it is now</source>
        <translation>{name}, como está ahora</translation>
    </message>
</context>
<context>
    <name>NewMatchActions</name>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Nuevo partido…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>&amp;Revancha</translation>
    </message>
</context>
<context>
    <name>NewMatchDialog</name>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Empezar</translation>
    </message>
    <message>
        <source>+1 in each zone</source>
        <translation>+1 en cada zona</translation>
    </message>
    <message>
        <source>A bot is a program, and can do all that you can. Start only one that you trust.</source>
        <translation>Un bot es un programa con todos tus permisos. Inicia solo uno de confianza.</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Elegir un bot</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>It starts as a novice, and follows your rating.</source>
        <translation>Empieza como novato y sigue tu valoración.</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nuevo partido</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>Python files (*.py)</source>
        <translation>Archivos de Python (*.py)</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>El partido</translation>
    </message>
    <message>
        <source>Two computers play, and you watch.</source>
        <translation>Juegan dos máquinas y tú miras.</translation>
    </message>
    <message>
        <source>Your regimes</source>
        <translation>Tus modalidades</translation>
    </message>
    <message>
        <source>{name} is rated {rating}.</source>
        <translation>{name} tiene una valoración de {rating}.</translation>
    </message>
</context>
<context>
    <name>NoteDialog</name>
    <message>
        <source>A note can have at most {count} characters.</source>
        <translation>Una nota puede tener {count} caracteres como máximo.</translation>
    </message>
    <message>
        <source>Ctrl+Enter keeps the note. An empty note is removed.</source>
        <translation>Ctrl+Enter guarda la nota. Una nota vacía se borra.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
</context>
<context>
    <name>NotesController</name>
    <message>
        <source>&amp;Note on This Moment…</source>
        <translation>&amp;Nota sobre este momento…</translation>
    </message>
    <message>
        <source>Next Note</source>
        <translation>Nota siguiente</translation>
    </message>
    <message>
        <source>Note: {text}</source>
        <translation>Nota: {text}</translation>
    </message>
    <message>
        <source>Previous Note</source>
        <translation>Nota anterior</translation>
    </message>
</context>
<context>
    <name>PathComparisonWidget</name>
    <message>
        <source>&amp;Path</source>
        <translation>T&amp;rayectoria</translation>
    </message>
    <message>
        <source>- - before</source>
        <translation>- - antes</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desvío</translation>
    </message>
    <message>
        <source>Plots of the real and simulated motion</source>
        <translation>Gráficas del movimiento real y del simulado</translation>
    </message>
    <message>
        <source>Real and simulated paths on the table</source>
        <translation>Trayectorias reales y simuladas en la mesa</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>Track {name}, {start} to {end} s</source>
        <translation>Trayectoria {name}, de {start} a {end} s</translation>
    </message>
    <message>
        <source>— fitted</source>
        <translation>— calibrada</translation>
    </message>
    <message>
        <source>▬ real</source>
        <translation>▬ real</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name may have at most {count} characters.</source>
        <translation>Un nombre puede tener {count} caracteres como máximo.</translation>
    </message>
    <message>
        <source>Against a bot</source>
        <translation>Contra un bot</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Asistido</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Hándicap</translation>
    </message>
    <message>
        <source>Not rated: {reason}</source>
        <translation>Sin valorar: {reason}</translation>
    </message>
    <message>
        <source>Regime changed</source>
        <translation>Modalidad cambiada</translation>
    </message>
    <message>
        <source>Set-up position</source>
        <translation>Posición preparada</translation>
    </message>
    <message>
        <source>Steadiness by Touch: ±{speed} % in speed, and ±{aim} in aim. The coach allows for it.</source>
        <translation>Regularidad a pulso: ±{speed} % en velocidad y ±{aim} en puntería. El entrenador la tiene en cuenta.</translation>
    </message>
    <message>
        <source>Take-back</source>
        <translation>Jugada deshecha</translation>
    </message>
    <message>
        <source>The players&apos; records were damaged, so new ones begin. The old file is now {file}.</source>
        <translation>Los registros de los jugadores estaban dañados, así que empiezan otros. El archivo antiguo es ahora {file}.</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>Ya hay un jugador llamado {name}.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Escribe un nombre.</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>Introducido a mano</translation>
    </message>
    <message>
        <source>Unnamed player</source>
        <translation>Jugador sin nombre</translation>
    </message>
    <message numerus="yes">
        <source>Won {won} of %n matches.</source>
        <comment>Won {won} of %n match.</comment>
        <translation>
            <numerusform>Victorias: {won} en %n partido.</numerusform>
            <numerusform>Victorias: {won} en %n partidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>a newer qtboard wrote it. Update qtboard to keep results and ratings</source>
        <translation>lo escribió un qtboard más reciente. Actualiza qtboard para guardar resultados y valoraciones</translation>
    </message>
    <message>
        <source>the players&apos; records cannot be read or written ({reason})</source>
        <translation>no se pueden leer ni escribir los registros de los jugadores ({reason})</translation>
    </message>
    <message>
        <source>{name} is now rated {rating} out of 100</source>
        <translation>{name} tiene ahora una valoración de {rating} sobre 100</translation>
    </message>
</context>
<context>
    <name>PeopleMenu</name>
    <message>
        <source>&amp;Drill This Position</source>
        <translation>&amp;Ejercitar esta posición</translation>
    </message>
    <message>
        <source>Drills and Pu&amp;zzles…</source>
        <translation>E&amp;jercicios y problemas…</translation>
    </message>
    <message>
        <source>Lea&amp;gue Night…</source>
        <translation>Noc&amp;he de liga…</translation>
    </message>
    <message>
        <source>P&amp;layers…</source>
        <translation>J&amp;ugadores…</translation>
    </message>
</context>
<context>
    <name>PlayerForm</name>
    <message>
        <source>A bot from a file…</source>
        <translation>Bot de un archivo…</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Una persona</translation>
    </message>
    <message>
        <source>All-round</source>
        <translation>Completo</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Asistido</translation>
    </message>
    <message>
        <source>Assisted: line the shot up with a preview, by mouse or keyboard.</source>
        <translation>Asistido: prepara el tiro con vista previa, con ratón o teclado.</translation>
    </message>
    <message>
        <source>Bot: {name}</source>
        <translation>Bot: {name}</translation>
    </message>
    <message>
        <source>Even game</source>
        <translation>Partido igualado</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Other strength</source>
        <translation>Otra fuerza</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Tiro</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>The computer&apos;s strength, from 0 to 100</source>
        <translation>La fuerza de la máquina, de 0 a 100</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>A pulso</translation>
    </message>
    <message>
        <source>Touch: push the weight with the mouse. The skill is your own.</source>
        <translation>A pulso: empuja el disco con el ratón. La destreza es tuya.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Banker</source>
        <translation>Bandista</translation>
    </message>
    <message>
        <source>Blaster</source>
        <translation>Cañonero</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeón</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>Drifts and delays, and jumps at every wind-up. Line up one shot, and play another.</source>
        <translation>Pasea el disco, retarda y salta con cada preparación. Amaga un tiro y lanza otro.</translation>
    </message>
    <message>
        <source>Feeder</source>
        <translation>Lanzador</translation>
    </message>
    <message>
        <source>Feeder of overs</source>
        <translation>Lanzador de bandas por delante</translation>
    </message>
    <message>
        <source>Feeder of straights</source>
        <translation>Lanzador de rectos</translation>
    </message>
    <message>
        <source>Feeder of unders</source>
        <translation>Lanzador de bandas por detrás</translation>
    </message>
    <message>
        <source>Keeper</source>
        <translation>Portero</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Shoots at once, hard and straight, and defends far from its goal. Bank under it.</source>
        <translation>Tira enseguida, fuerte y recto, y defiende lejos de su portería. Tira por banda por detrás de él.</translation>
    </message>
    <message>
        <source>Shoots off the rails, and hangs back for your banks. Shoot straight at the corners.</source>
        <translation>Tira por las bandas y espera atrás las tuyas. Tira recto a las esquinas.</translation>
    </message>
    <message>
        <source>Strength {number}</source>
        <translation>Fuerza {number}</translation>
    </message>
    <message>
        <source>The feeder banks to the corner across from the rail.</source>
        <translation>El lanzador tira por banda a la esquina opuesta a la banda.</translation>
    </message>
    <message>
        <source>The feeder banks to the corner beside the rail.</source>
        <translation>El lanzador tira por banda a la esquina más cercana a la banda.</translation>
    </message>
    <message>
        <source>The feeder plays crosses and cuts at you.</source>
        <translation>El lanzador te tira cruzados y cortados.</translation>
    </message>
    <message>
        <source>The feeder plays shots of every kind at you.</source>
        <translation>El lanzador te hace tiros de todo tipo.</translation>
    </message>
    <message>
        <source>The keeper defends, and sends the puck gently back.</source>
        <translation>El portero defiende y devuelve el disco con suavidad.</translation>
    </message>
    <message>
        <source>Trickster</source>
        <translation>Amagador</translation>
    </message>
    <message>
        <source>{key} is {value}, but the style must be one of {styles}</source>
        <translation>{key} es {value}, pero el estilo debe ser uno de {styles}</translation>
    </message>
    <message>
        <source>{key} is {value}, but this game has no styles</source>
        <translation>{key} es {value}, pero este juego no tiene estilos</translation>
    </message>
    <message>
        <source>{name} and {partner}</source>
        <translation>{name} y {partner}</translation>
    </message>
    <message>
        <source>{name} win</source>
        <translation>Ganan {name}</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>Gana {name}</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>A match is rated if it is played from the start, by your own hand, with no take-back.</source>
        <translation>Un partido se valora si se juega desde el principio, con tu propia mano y sin deshacer jugadas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Delete {name}, with all their results and drills? This cannot be undone.</source>
        <translation>¿Eliminar a {name}, con todos sus resultados y ejercicios? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Finish a match or try a drill, and it is kept here under the name given in New Match.</source>
        <translation>Termina un partido o prueba un ejercicio, y se guardará aquí con el nombre dado en Nuevo partido.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Not rated yet</source>
        <translation>Aún sin valoración</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Progreso en</translation>
    </message>
    <message>
        <source>Rated {rating}</source>
        <translation>Valoración {rating}</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Steadiness is not known yet. Twenty tries by Touch in a drill with a target measure it.</source>
        <translation>Aún no se conoce la regularidad. Se mide con veinte intentos a pulso en un ejercicio con diana.</translation>
    </message>
    <message>
        <source>The computer at this strength is an even game. Two times in three, the truth is within the ±.</source>
        <translation>Con esta fuerza, la máquina da un partido igualado. Dos de cada tres veces, el valor real está dentro del ±.</translation>
    </message>
</context>
<context>
    <name>PlayheadLabel</name>
    <message>
        <source>Time and place in the match</source>
        <translation>Tiempo y momento del partido</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>A hand drives the mallet, so only the puck is measured.</source>
        <translation>El mazo lo mueve una mano, así que solo se mide el disco.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centro de masas</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Contact at {time}</source>
        <translation>Contacto a los {time}</translation>
    </message>
    <message>
        <source>Drag rate, −change / (mean × Δt): {value}</source>
        <translation>Tasa de frenado, −cambio / (media × Δt): {value}</translation>
    </message>
    <message>
        <source>Friction, −slope / g: {value}</source>
        <translation>Fricción, −pendiente / g: {value}</translation>
    </message>
    <message>
        <source>Impulse {impulse} N·s.</source>
        <translation>Impulso {impulse} N·s.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>No spin</source>
        <translation>Sin efecto</translation>
    </message>
    <message>
        <source>Nothing moves all through this region.</source>
        <translation>Nada se mueve durante todo este intervalo.</translation>
    </message>
    <message>
        <source>Rebound at {time}</source>
        <translation>Rebote a los {time}</translation>
    </message>
    <message>
        <source>Restitution {value}.</source>
        <translation>Restitución {value}.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>They part at {angle}.</source>
        <translation>Se separan con {angle}.</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>pin {number}</source>
        <translation>fijado {number}</translation>
    </message>
    <message>
        <source>what if</source>
        <translation>hipótesis</translation>
    </message>
    <message>
        <source>{body}, {run}</source>
        <translation>{body}, {run}</translation>
    </message>
    <message>
        <source>{channel} ({unit})</source>
        <translation>{channel} ({unit})</translation>
    </message>
    <message>
        <source>{pin}: {changes}</source>
        <translation>{pin}: {changes}</translation>
    </message>
    <message>
        <source>Δt = {length} s, from {first} to {last} s</source>
        <translation>Δt = {length} s, de {first} a {last} s</translation>
    </message>
</context>
<context>
    <name>PlotsPanel</name>
    <message>
        <source>&amp;Plotted Quantities</source>
        <translation>Magnitudes de las &amp;gráficas</translation>
    </message>
    <message>
        <source>Box Zoom</source>
        <translation>Zoom de área</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Drag a box to zoom to it, in place of panning</source>
        <translation>Arrastrar amplía un área, en vez de desplazar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Keep a shot in the plots, to lay it over others</source>
        <translation>Mantener un tiro en las gráficas, para superponerlo a otros</translation>
    </message>
    <message>
        <source>Left and Right step by a tick, and with Shift by an event. Plus and minus zoom. 1 and 2 put the region&apos;s ends at the playhead, and Enter measures the nearest contact.</source>
        <translation>Izquierda y Derecha mueven un paso; con Mayús, un evento. Más y menos cambian el zoom. 1 y 2 ponen los extremos del intervalo en el instante mostrado, e Intro mide el contacto más cercano.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Measure the curves over a region</source>
        <translation>Medir las curvas en un intervalo</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Pin This Shot</source>
        <translation>Fijar este tiro</translation>
    </message>
    <message>
        <source>Pin the What-If</source>
        <translation>Fijar la hipótesis</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>Magnitudes</translation>
    </message>
    <message>
        <source>Save the plots as a picture or as numbers</source>
        <translation>Guardar las gráficas como imagen o como números</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Show the whole shot or rally. A double click on a plot follows the playhead again</source>
        <translation>Mostrar todo el tiro o la jugada. Con un doble clic, la gráfica vuelve a seguir la reproducción</translation>
    </message>
    <message>
        <source>Totals and centre of mass</source>
        <translation>Totales y centro de masas</translation>
    </message>
    <message>
        <source>Unpin All</source>
        <translation>Soltar todos</translation>
    </message>
    <message>
        <source>View All</source>
        <translation>Ver todo</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Arrows move it, finely with Shift. Enter puts it down. Esc cancels.</source>
        <translation>Las flechas lo mueven; con Mayús, más fino. Enter lo deja. Esc cancela.</translation>
    </message>
    <message>
        <source>Those weights in hand do not fit the turns, the hammer and the weights on the plank.</source>
        <translation>Esos discos por tirar no cuadran con los turnos, el martillo y los discos de la pista.</translation>
    </message>
    <message>
        <source>You are {side}, and shoot next.</source>
        <translation>Eres {side}, y te toca tirar.</translation>
    </message>
</context>
<context>
    <name>PracticeBar</name>
    <message>
        <source>Add Blue</source>
        <translation>+ Azul</translation>
    </message>
    <message>
        <source>Add Red</source>
        <translation>+ Rojo</translation>
    </message>
    <message>
        <source>Back to the Match</source>
        <translation>Volver al partido</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Give the position a score, then ask the coach or play it out</source>
        <translation>Dar un marcador a la posición, y luego preguntar al entrenador o jugarla</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lanzar</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Ángulo de lanzamiento</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Velocidad de lanzamiento</translation>
    </message>
    <message>
        <source>Launch spin</source>
        <translation>Efecto de lanzamiento</translation>
    </message>
    <message>
        <source>Launch the puck from its place (Enter)</source>
        <translation>Lanzar el disco desde donde está (Enter)</translation>
    </message>
    <message>
        <source>Leave practice</source>
        <translation>Salir de la práctica</translation>
    </message>
    <message>
        <source>Put a blue weight on the plank</source>
        <translation>Poner un disco azul en la pista</translation>
    </message>
    <message>
        <source>Put a red weight on the plank</source>
        <translation>Poner un disco rojo en la pista</translation>
    </message>
    <message>
        <source>Put everything back where you placed it (Backspace)</source>
        <translation>Devolver todo adonde lo colocaste (Retroceso)</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Save the position and the shot as a scenario</source>
        <translation>Guardar la posición y el tiro como escenario</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Set Up Again</source>
        <translation>Recolocar</translation>
    </message>
    <message>
        <source>Set the Score…</source>
        <translation>Fijar el marcador…</translation>
    </message>
    <message>
        <source>Set the position up again after every shot</source>
        <translation>Recolocar la posición después de cada tiro</translation>
    </message>
    <message>
        <source>Take every weight off</source>
        <translation>Quitar todos los discos</translation>
    </message>
</context>
<context>
    <name>PracticeController</name>
    <message>
        <source>No position has been set up yet. Drag something into place first.</source>
        <translation>Aún no hay ninguna posición preparada. Arrastra antes algo a su lugar.</translation>
    </message>
</context>
<context>
    <name>PracticeMenu</name>
    <message>
        <source>&amp;Back to the Match</source>
        <translation>&amp;Volver al partido</translation>
    </message>
    <message>
        <source>&amp;Practise This Position</source>
        <translation>&amp;Practicar esta posición</translation>
    </message>
    <message>
        <source>Pic&amp;k Up the Next Piece</source>
        <translation>&amp;Tomar la pieza siguiente</translation>
    </message>
    <message>
        <source>Practise A&amp;gainst</source>
        <translation>Practicar c&amp;ontra</translation>
    </message>
    <message>
        <source>Save as a S&amp;cenario…</source>
        <translation>&amp;Guardar como escenario…</translation>
    </message>
    <message>
        <source>Save the Scenario</source>
        <translation>Guardar el escenario</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Se guardó como {file}.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Escenarios</translation>
    </message>
    <message>
        <source>Set &amp;Up Again</source>
        <translation>Re&amp;colocar</translation>
    </message>
    <message>
        <source>Set the Sc&amp;ore…</source>
        <translation>Fi&amp;jar el marcador…</translation>
    </message>
    <message>
        <source>{about} Click the table to play.</source>
        <translation>{about} Haz clic en la mesa para jugar.</translation>
    </message>
    <message>
        <source>{regime} scenario</source>
        <translation>Escenario de {regime}</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>The preferences file is from a newer qtboard.</source>
        <translation>El archivo de preferencias es de un qtboard más reciente.</translation>
    </message>
    <message>
        <source>The preferences file was damaged.</source>
        <translation>El archivo de preferencias estaba dañado.</translation>
    </message>
    <message>
        <source>{reason} It is kept as {copy}, and the defaults are in use.</source>
        <translation>{reason} Se conserva como {copy} y se usan los valores predeterminados.</translation>
    </message>
    <message>
        <source>{reason} It is left as it is, and the defaults are in use.</source>
        <translation>{reason} Se deja como está y se usan los valores predeterminados.</translation>
    </message>
</context>
<context>
    <name>ProgressChart</name>
    <message>
        <source>Chart of progress</source>
        <translation>Gráfica del progreso</translation>
    </message>
    <message>
        <source>Rated matches</source>
        <translation>Partidos valorados</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Series</translation>
    </message>
    <message>
        <source>Tries made, %</source>
        <translation>Intentos logrados, %</translation>
    </message>
</context>
<context>
    <name>Provenance</name>
    <message>
        <source>Nobody publishes this; qtboard chose it.</source>
        <translation>Nadie publica este dato; lo eligió qtboard.</translation>
    </message>
    <message>
        <source>Set in this regime.</source>
        <translation>Definido en esta modalidad.</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>elegido</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>derivado</translation>
    </message>
    <message>
        <source>maker</source>
        <translation>fábrica</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>medido</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>regla</translation>
    </message>
</context>
<context>
    <name>ReadingsGrid</name>
    <message>
        <source>{field} in {unit}, row {row}</source>
        <translation>{field} en {unit}, fila {row}</translation>
    </message>
</context>
<context>
    <name>ReadoutView</name>
    <message>
        <source>Side view</source>
        <translation>Vista lateral</translation>
    </message>
    <message>
        <source>True scale</source>
        <translation>Escala real</translation>
    </message>
    <message>
        <source>With the pending changes. Until then: {value}</source>
        <translation>Con los cambios pendientes. Hasta entonces: {value}</translation>
    </message>
</context>
<context>
    <name>RealTimeMode</name>
    <message>
        <source>Click to play</source>
        <translation>Haz clic para jugar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>Practice. Drag the puck or the arrow&apos;s tip, and launch it with Enter.</source>
        <translation>Práctica. Arrastra el disco o la punta de la flecha, y lánzalo con Enter.</translation>
    </message>
    <message>
        <source>Red plays with the pointer, and Blue with the arrow keys or W, A, S and D.</source>
        <translation>Rojo juega con el puntero, y Azul, con las flechas o con W, A, S y D.</translation>
    </message>
    <message>
        <source>Waiting for the bot…</source>
        <translation>Esperando al bot…</translation>
    </message>
    <message>
        <source>You play the computer, with the pointer or the arrow keys.</source>
        <translation>Juegas contra la máquina, con el puntero o con las flechas.</translation>
    </message>
    <message>
        <source>Your mallet follows the pointer. Click to place a serve. Space pauses.</source>
        <translation>Tu mazo sigue al puntero. Haz clic para colocar el saque. Espacio pausa.</translation>
    </message>
    <message>
        <source>{red} has the pointer. {blue} has the arrow keys, and Shift to strike.</source>
        <translation>{red} usa el puntero. {blue} usa las flechas, y Mayús para golpear.</translation>
    </message>
</context>
<context>
    <name>RecentFilesMenu</name>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir r&amp;eciente</translation>
    </message>
</context>
<context>
    <name>RefereeLog</name>
    <message>
        <source>Referee</source>
        <translation>Árbitro</translation>
    </message>
    <message>
        <source>Referee&apos;s log</source>
        <translation>Acta del árbitro</translation>
    </message>
</context>
<context>
    <name>RegimeActions</name>
    <message>
        <source>&amp;Find a Setting</source>
        <translation>&amp;Buscar un ajuste</translation>
    </message>
    <message>
        <source>&amp;Redo Regime Change</source>
        <translation>&amp;Rehacer cambio de modalidad</translation>
    </message>
    <message>
        <source>&amp;Save Regime</source>
        <translation>&amp;Guardar modalidad</translation>
    </message>
    <message>
        <source>&amp;Undo Regime Change</source>
        <translation>&amp;Deshacer cambio de modalidad</translation>
    </message>
    <message>
        <source>Apply &amp;Now</source>
        <translation>&amp;Aplicar ahora</translation>
    </message>
    <message>
        <source>Open &amp;My Regimes Folder</source>
        <translation>Abrir &amp;mi carpeta de modalidades</translation>
    </message>
    <message>
        <source>Regime</source>
        <translation>Modalidad</translation>
    </message>
    <message>
        <source>Reset A&amp;ll to the Base</source>
        <translation>Restablecer &amp;todo a la base</translation>
    </message>
    <message>
        <source>Rules &amp;Card…</source>
        <translation>&amp;Ficha de reglas…</translation>
    </message>
    <message>
        <source>S&amp;witch To</source>
        <translation>&amp;Cambiar a</translation>
    </message>
    <message>
        <source>Save Regime &amp;As…</source>
        <translation>Guardar modalidad c&amp;omo…</translation>
    </message>
</context>
<context>
    <name>RegimeDock</name>
    <message>
        <source>Built in</source>
        <translation>De serie</translation>
    </message>
    <message>
        <source>Changes apply {when}.</source>
        <translation>Los cambios se aplican {when}.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>It can be {allowed}.</source>
        <translation>Puede ser {allowed}.</translation>
    </message>
    <message>
        <source>Lower “{setting}”</source>
        <translation>Bajar «{setting}»</translation>
    </message>
    <message>
        <source>Not changed. With that, {reason}</source>
        <translation>No se cambió. Con ese valor, {reason}</translation>
    </message>
    <message>
        <source>Not changed. {reason}</source>
        <translation>No se cambió. {reason}</translation>
    </message>
    <message>
        <source>Raise “{setting}”</source>
        <translation>Subir «{setting}»</translation>
    </message>
    <message>
        <source>Reset “{setting}” to {value}, as in {base}</source>
        <translation>Restablecer «{setting}» a {value}, como en {base}</translation>
    </message>
    <message>
        <source>Same as {base}</source>
        <translation>Igual que {base}</translation>
    </message>
    <message>
        <source>Saved “{name}” as {path}.</source>
        <translation>Se guardó «{name}» como {path}.</translation>
    </message>
    <message>
        <source>Some changes apply {when}, and some need a new match.</source>
        <translation>Algunos cambios se aplican {when}, y otros requieren otro partido.</translation>
    </message>
    <message>
        <source>Some changes need a new match.</source>
        <translation>Algunos cambios requieren otro partido.</translation>
    </message>
    <message>
        <source>Source ({kind}): {note}</source>
        <translation>Fuente ({kind}): {note}</translation>
    </message>
    <message>
        <source>Source: {kind}.</source>
        <translation>Fuente: {kind}.</translation>
    </message>
    <message>
        <source>The regime as it was at this moment.</source>
        <translation>La modalidad tal como estaba en este momento.</translation>
    </message>
    <message>
        <source>Usual values of “{setting}”</source>
        <translation>Valores habituales de «{setting}»</translation>
    </message>
    <message>
        <source>Your regimes are in {folder}.</source>
        <translation>Tus modalidades están en {folder}.</translation>
    </message>
    <message>
        <source>not used, as “{setting}” is set</source>
        <translation>no se usa, porque está fijado «{setting}»</translation>
    </message>
    <message>
        <source>pending: {when}</source>
        <translation>pendiente: {when}</translation>
    </message>
    <message>
        <source>{base}, {count} changed</source>
        <translation>{base}, cambios: {count}</translation>
    </message>
    <message>
        <source>{count} changed</source>
        <translation>cambios: {count}</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <translation>{setting}: {value}</translation>
    </message>
    <message>
        <source>{value} – {source}</source>
        <translation>{value} – {source}</translation>
    </message>
    <message>
        <source>{when}, if “{switch}” is on</source>
        <translation>{when}, si se activa «{switch}»</translation>
    </message>
    <message>
        <source>“{setting}”</source>
        <translation>«{setting}»</translation>
    </message>
    <message>
        <source>“{setting}” cannot be {text}. It must be {allowed}</source>
        <translation>«{setting}» no puede ser {text}. Debe ser {allowed}</translation>
    </message>
    <message>
        <source>“{setting}” cannot be {text}: {reason}. It must be {allowed}</source>
        <translation>«{setting}» no puede ser {text}: {reason}. Debe ser {allowed}</translation>
    </message>
</context>
<context>
    <name>RegimeLibrary</name>
    <message>
        <source>Built in</source>
        <translation>De serie</translation>
    </message>
    <message>
        <source>My {base}</source>
        <translation>Mi {base}</translation>
    </message>
    <message>
        <source>{file} (cannot be read)</source>
        <translation>{file} (no se puede leer)</translation>
    </message>
</context>
<context>
    <name>RegimePanel</name>
    <message>
        <source>All settings</source>
        <translation>Todos los ajustes</translation>
    </message>
    <message>
        <source>Apply now</source>
        <translation>Aplicar ya</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>Buscar ajustes</translation>
    </message>
    <message>
        <source>Start one</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Switch between inches and metric</source>
        <translation>Cambiar entre pulgadas y sistema métrico</translation>
    </message>
    <message>
        <source>Switch to Study, which has every setting and its source</source>
        <translation>Cambiar a Estudiar, que tiene cada ajuste y su fuente</translation>
    </message>
    <message>
        <source>Switch to another regime</source>
        <translation>Cambiar a otra modalidad</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>pulgadas</translation>
    </message>
    <message>
        <source>metric</source>
        <translation>métrico</translation>
    </message>
</context>
<context>
    <name>Regimes</name>
    <message>
        <source>A house game of touch: scored as Knock-Off, but an opposing weight may not be knocked off.</source>
        <translation>Un juego informal de toque: se puntúa como en Knock-Off, pero no se puede sacar un disco rival.</translation>
    </message>
    <message>
        <source>A house game: Horse Collar, decided by the total after nine rounds.</source>
        <translation>Un juego informal: Horse Collar, decidido por el total tras nueve rondas.</translation>
    </message>
    <message>
        <source>A house game: each side has the plank to itself, and needs one deep weight before any of them count.</source>
        <translation>Un juego informal: cada equipo tiene la pista para sí, y necesita un disco al fondo para que cuenten los demás.</translation>
    </message>
    <message>
        <source>As bars in Europe play it.</source>
        <translation>Así se juega en bares de Europa.</translation>
    </message>
    <message>
        <source>As bars in Europe play it. Some count a hanger as 4.</source>
        <translation>Así se juega en bares de Europa. En algunos, un colgado vale 4.</translation>
    </message>
    <message>
        <source>As bars in Europe play it. Some play doubles to 21.</source>
        <translation>Así se juega en bares de Europa. En algunos, las parejas juegan a 21.</translation>
    </message>
    <message>
        <source>Bank shuffleboard, as one league plays it. Every rock must touch a cushion, and one over a corner is worth 5.</source>
        <translation>Shuffleboard de bandas, como lo juega una liga. Toda piedra debe tocar una banda, y la que asoma por una esquina vale 5.</translation>
    </message>
    <message>
        <source>Baseball has nine rounds. That a tie plays another is chosen.</source>
        <translation>Baseball tiene nueve rondas. Que con empate se juegue otra es una elección.</translation>
    </message>
    <message>
        <source>Horse Collar, as The Shuffleboard Federation and McClure Tables describe it.</source>
        <translation>Horse Collar, según lo describen The Shuffleboard Federation y McClure Tables.</translation>
    </message>
    <message>
        <source>It gives both sides equal turns, always in the same order.</source>
        <translation>Da a ambos equipos los mismos turnos, siempre en el mismo orden.</translation>
    </message>
    <message>
        <source>Knock-Off as bars in Europe play it: four zones worth 1 to 4, and a hanger worth 5.</source>
        <translation>Knock-Off como en los bares de Europa: cuatro zonas de 1 a 4, y un colgado vale 5.</translation>
    </message>
    <message>
        <source>One description of Horse Collar plays to 51, another to 21.</source>
        <translation>Según una descripción, Horse Collar se juega a 51; según otra, a 21.</translation>
    </message>
    <message>
        <source>Only one description of Horse Collar has the corner.</source>
        <translation>Solo una descripción de Horse Collar incluye la esquina.</translation>
    </message>
    <message>
        <source>Tap and Draw, as The Shuffleboard Federation and McClure Tables describe it. Restoring the whole position is chosen.</source>
        <translation>Tap and Draw, según lo describen The Shuffleboard Federation y McClure Tables. Restaurar toda la posición es elección de qtboard.</translation>
    </message>
    <message>
        <source>The Corner Shuffleboard Players&apos; rules.</source>
        <translation>Las reglas de los Corner Shuffleboard Players.</translation>
    </message>
    <message>
        <source>The bars do not publish this.</source>
        <translation>Los bares no publican este dato.</translation>
    </message>
    <message>
        <source>The league publishes no dimensions.</source>
        <translation>La liga no publica las dimensiones.</translation>
    </message>
    <message>
        <source>The league&apos;s rules do not mention this.</source>
        <translation>Las reglas de la liga no lo mencionan.</translation>
    </message>
    <message>
        <source>The tournament code does not cover this game.</source>
        <translation>El reglamento de torneo no cubre este juego.</translation>
    </message>
    <message>
        <source>The tournament game. Sides shoot in turn, and the weights ahead of every opposing weight score.</source>
        <translation>El juego de torneo. Los equipos tiran por turnos, y puntúan los discos que quedan por delante de todos los rivales.</translation>
    </message>
    <message>
        <source>The tournament game: first to seven goals, with seven seconds to get the puck back over the line.</source>
        <translation>El juego de torneo: a siete goles, con siete segundos para devolver el disco al otro lado de la línea.</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>a newer qtboard wrote this replay, in format {found}. qtboard {version} reads up to format {known}</source>
        <translation>un qtboard más reciente escribió esta repetición, en el formato {found}. qtboard {version} lee hasta el formato {known}</translation>
    </message>
    <message>
        <source>a newer qtboard, {newer}, wrote this replay, and it holds things that qtboard {version} cannot read</source>
        <translation>un qtboard más reciente, {newer}, escribió esta repetición, y contiene cosas que qtboard {version} no puede leer</translation>
    </message>
    <message>
        <source>it is empty: it was cut off before its first byte</source>
        <translation>el archivo está vacío: se cortó antes del primer byte</translation>
    </message>
    <message>
        <source>it is larger than the limit of {size} MB</source>
        <translation>supera el límite de {size} MB</translation>
    </message>
    <message>
        <source>it is not a qtboard replay</source>
        <translation>no es una repetición de qtboard</translation>
    </message>
    <message>
        <source>it is not a replay (.qtreplay), a regime (.toml) or a scenario (.json)</source>
        <translation>no es una repetición (.qtreplay), una modalidad (.toml) ni un escenario (.json)</translation>
    </message>
    <message>
        <source>its lines together hold more than the limit of {count} stretches and events</source>
        <translation>sus líneas superan en conjunto el límite de {count} tramos y eventos</translation>
    </message>
    <message>
        <source>its list of contents cannot be read</source>
        <translation>no se puede leer su índice</translation>
    </message>
    <message>
        <source>line is {value}, but must be a line&apos;s name or a number from 0 to {last}</source>
        <translation>line es {value}, pero debe ser el nombre de una línea o un número entre 0 y {last}</translation>
    </message>
    <message>
        <source>shot is {value}, but must be from 1 to {last}</source>
        <translation>shot es {value}, pero debe estar entre 1 y {last}</translation>
    </message>
    <message>
        <source>the replay</source>
        <translation>la repetición</translation>
    </message>
    <message>
        <source>the replay has been altered or damaged: {reason}</source>
        <translation>la repetición está alterada o dañada: {reason}</translation>
    </message>
    <message>
        <source>the replay is cut off: its end is missing. Copy or download it again</source>
        <translation>la repetición está cortada: le falta el final. Vuelve a copiarla o descargarla</translation>
    </message>
    <message>
        <source>there is not enough memory to open it</source>
        <translation>no hay memoria suficiente para abrirla</translation>
    </message>
    <message>
        <source>this line has no shot or rally yet</source>
        <translation>esta línea aún no tiene tiros ni jugadas</translation>
    </message>
    <message>
        <source>{part} does not unpack to its checksum</source>
        <translation>{part} no coincide con su suma de comprobación al descomprimirse</translation>
    </message>
    <message>
        <source>{part} is missing or repeated</source>
        <translation>{part} falta o se repite</translation>
    </message>
    <message>
        <source>{part} is not valid</source>
        <translation>hay datos no válidos en {part}</translation>
    </message>
    <message>
        <source>{part} would unpack to more than the limit of {size} MB</source>
        <translation>{part} superaría el límite de {size} MB al descomprimirse</translation>
    </message>
    <message>
        <source>{red} against {blue}</source>
        <translation>{red} contra {blue}</translation>
    </message>
    <message>
        <source>{regime} · {length}</source>
        <translation>{regime} · {length}</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <translation>{setting}: {value}</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>All shots</source>
        <translation>Todos los tiros</translation>
    </message>
    <message>
        <source>Blue&apos;s shots</source>
        <translation>Tiros de Azul</translation>
    </message>
    <message>
        <source>Each shot is judged when it comes to rest.</source>
        <translation>Cada tiro se evalúa cuando se detiene.</translation>
    </message>
    <message>
        <source>Points lost on each shot</source>
        <translation>Puntos perdidos en cada tiro</translation>
    </message>
    <message>
        <source>Red&apos;s shots</source>
        <translation>Tiros de Rojo</translation>
    </message>
    <message>
        <source>Shots: {count}. Points lost: {choice} in choice and {execution} in execution.</source>
        <translation>Tiros: {count}. Puntos perdidos: {choice} por elección y {execution} por ejecución.</translation>
    </message>
    <message>
        <source>Shots: {count}. Points lost: {points}.</source>
        <translation>Tiros: {count}. Puntos perdidos: {points}.</translation>
    </message>
    <message>
        <source>Still to judge: {count}.</source>
        <translation>Por evaluar: {count}.</translation>
    </message>
    <message>
        <source>Try It Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Whose shots to review</source>
        <translation>De quién revisar los tiros</translation>
    </message>
</context>
<context>
    <name>RulesCard</name>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
    <message>
        <source>In this house</source>
        <translation>En esta casa</translation>
    </message>
    <message>
        <source>The simulation&apos;s numbers</source>
        <translation>Los números de la simulación</translation>
    </message>
    <message>
        <source>What differs from {base}</source>
        <translation>Diferencias con {base}</translation>
    </message>
    <message>
        <source>{game}. House rules, based on {base}.</source>
        <translation>{game}. Reglas de la casa, basadas en {base}.</translation>
    </message>
</context>
<context>
    <name>RulesCardDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message>
        <source>Add a second page with the simulation&apos;s &amp;numbers</source>
        <translation>Añadir una segunda página con los &amp;números de la simulación</translation>
    </message>
    <message>
        <source>No drinks on the table. The winner stays on.</source>
        <translation>Nada de bebidas en la mesa. Quien gana sigue.</translation>
    </message>
    <message>
        <source>Only the first {count} characters are kept.</source>
        <translation>Solo se conservan los primeros {count} caracteres.</translation>
    </message>
    <message>
        <source>Rules Card</source>
        <translation>Ficha de reglas</translation>
    </message>
    <message>
        <source>The &amp;house&apos;s own lines</source>
        <translation>Normas de &amp;la casa</translation>
    </message>
    <message>
        <source>The house&apos;s own lines</source>
        <translation>Normas de la casa</translation>
    </message>
</context>
<context>
    <name>Rulings</name>
    <message>
        <source>{words} (rule {rule})</source>
        <translation>{words} (regla {rule})</translation>
    </message>
</context>
<context>
    <name>SaveRegimeDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>It is kept with your regimes as {file}, and New Match lists it.</source>
        <translation>Se guarda con tus modalidades como {file} y aparece en Nuevo partido.</translation>
    </message>
    <message>
        <source>Regimes (*.toml)</source>
        <translation>Modalidades (*.toml)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save &amp;Elsewhere…</source>
        <translation>Guardar en &amp;otro lugar…</translation>
    </message>
    <message>
        <source>Save Regime As</source>
        <translation>Guardar modalidad como</translation>
    </message>
    <message>
        <source>You already have {file}. Saving replaces it.</source>
        <translation>Ya tienes {file}. Al guardar, se reemplaza.</translation>
    </message>
</context>
<context>
    <name>ScoreGrid</name>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>Marcador</translation>
    </message>
</context>
<context>
    <name>Scoresheet</name>
    <message>
        <source>Best shot: {place}</source>
        <translation>Mejor tiro: {place}</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Gol</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sets</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>The biggest swing: {name} went from {before} to {after} on the plank.</source>
        <translation>El mayor vuelco: {name} pasó de {before} a {after} en la pista.</translation>
    </message>
    <message>
        <source>The fastest goal for {name}: it went in at {speed}.</source>
        <translation>El gol más rápido de {name}: entró a {speed}.</translation>
    </message>
    <message>
        <source>The goal for {red}–{blue}</source>
        <translation>El gol del {red}–{blue}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>level</source>
        <translation>un empate</translation>
    </message>
    <message>
        <source>{goal} in game {number}</source>
        <translation>{goal} en el juego {number}</translation>
    </message>
    <message>
        <source>{points} ahead</source>
        <translation>{points} de ventaja</translation>
    </message>
    <message>
        <source>{points} behind</source>
        <translation>{points} de desventaja</translation>
    </message>
    <message>
        <source>{wins}, {won} to {lost}</source>
        <translation>{wins} por {won} a {lost}</translation>
    </message>
</context>
<context>
    <name>ScoresheetCard</name>
    <message>
        <source>Best shot</source>
        <translation>Mejor tiro</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>League Night</source>
        <translation>Noche de liga</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Scoresheet</source>
        <translation>Planilla</translation>
    </message>
    <message>
        <source>Watch Again</source>
        <translation>Ver otra vez</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>This is the replay. Go back to live, or play from here.</source>
        <translation>Esto es la repetición. Vuelve al juego o juega desde aquí.</translation>
    </message>
</context>
<context>
    <name>SetScoreDialog</name>
    <message>
        <source>&amp;Ask the Coach</source>
        <translation>&amp;Preguntar al entrenador</translation>
    </message>
    <message>
        <source>&amp;Play It Out</source>
        <translation>&amp;Jugar hasta el final</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Martillo</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Set the Score</source>
        <translation>Fijar el marcador</translation>
    </message>
    <message>
        <source>The side with the hammer has the frame&apos;s last shot</source>
        <translation>El bando con el martillo tiene el último tiro de la ronda</translation>
    </message>
    <message>
        <source>Weights in hand</source>
        <translation>Discos por tirar</translation>
    </message>
</context>
<context>
    <name>SettingRow</name>
    <message>
        <source>reset</source>
        <translation>reponer</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>at once</source>
        <translation>de inmediato</translation>
    </message>
    <message>
        <source>from a new match</source>
        <translation>en un partido nuevo</translation>
    </message>
    <message>
        <source>from the next end</source>
        <translation>desde la próxima entrada</translation>
    </message>
    <message>
        <source>from the next frame</source>
        <translation>desde la próxima ronda</translation>
    </message>
    <message>
        <source>from the next serve</source>
        <translation>desde el próximo saque</translation>
    </message>
    <message>
        <source>from the next shot</source>
        <translation>desde el próximo tiro</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>No setting has those words.</source>
        <translation>Ningún ajuste contiene esas palabras.</translation>
    </message>
    <message>
        <source>{count} changed</source>
        <translation>cambios: {count}</translation>
    </message>
</context>
<context>
    <name>Shooting</name>
    <message>
        <source>Just right</source>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>Off the side</source>
        <translation>Fuera por un lado</translation>
    </message>
    <message>
        <source>Push the weight with the mouse. To shoot with the keys, turn on Assisted ({keys}).</source>
        <translation>Empuja el disco con el ratón. Para tirar con las teclas, activa Asistido ({keys}).</translation>
    </message>
    <message>
        <source>Too hard</source>
        <translation>Demasiado fuerte</translation>
    </message>
    <message>
        <source>Your last strokes</source>
        <translation>Tus últimos tiros</translation>
    </message>
    <message>
        <source>knock</source>
        <translation>sacar</translation>
    </message>
    <message>
        <source>score</source>
        <translation>anotar</translation>
    </message>
    <message>
        <source>{length} long</source>
        <translation>Largo por {length}</translation>
    </message>
    <message>
        <source>{length} short</source>
        <translation>Corto por {length}</translation>
    </message>
</context>
<context>
    <name>ShotBar</name>
    <message>
        <source>Aim</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Angle to the left</source>
        <translation>Ángulo hacia la izquierda</translation>
    </message>
    <message>
        <source>Anticlockwise spin (Q and E, or the wheel)</source>
        <translation>Efecto antihorario (Q y E, o la rueda)</translation>
    </message>
    <message>
        <source>Distance to the left of the centre line</source>
        <translation>Distancia a la izquierda del eje central</translation>
    </message>
    <message>
        <source>Hand ±{speed}, ±{aim}</source>
        <translation>Mano ±{speed}, ±{aim}</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Shoot (Enter)</source>
        <translation>Tirar (Enter)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Veloc.</translation>
    </message>
    <message>
        <source>Speed at release</source>
        <translation>Velocidad al soltar</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>The way to the point that you aim at (R)</source>
        <translation>El camino hasta el punto al que apuntas (R)</translation>
    </message>
    <message>
        <source>Your hand strays by about {speed} in speed and {aim} in aim. It is a setting.</source>
        <translation>Tu mano se desvía más o menos {speed} en velocidad y {aim} en ángulo. Se puede ajustar.</translation>
    </message>
    <message>
        <source>{field} must be from {low} to {high}, so “{text}” was not taken.</source>
        <translation>{field} debe estar entre {low} y {high}, así que no se aceptó «{text}».</translation>
    </message>
</context>
<context>
    <name>ShotClock</name>
    <message>
        <source>Shot clock {seconds} s</source>
        <translation>Reloj de tiro {seconds} s</translation>
    </message>
</context>
<context>
    <name>ShotPage</name>
    <message>
        <source>Card…</source>
        <translation>Ficha…</translation>
    </message>
    <message>
        <source>Save the position and the advice as a picture</source>
        <translation>Guardar la posición y el consejo como imagen</translation>
    </message>
    <message>
        <source>The advice in words</source>
        <translation>El consejo en palabras</translation>
    </message>
</context>
<context>
    <name>ShotReview</name>
    <message>
        <source>Cross</source>
        <translation>Cruzado</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortado</translation>
    </message>
    <message>
        <source>Double bank</source>
        <translation>Doble banda</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Gol</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Sin gol</translation>
    </message>
    <message>
        <source>On target</source>
        <translation>A puerta</translation>
    </message>
    <message>
        <source>Over bank</source>
        <translation>Banda por delante</translation>
    </message>
    <message>
        <source>Own goal</source>
        <translation>Gol en propia puerta</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Parado</translation>
    </message>
    <message>
        <source>Straight shot</source>
        <translation>Tiro recto</translation>
    </message>
    <message>
        <source>Under bank</source>
        <translation>Banda por detrás</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>{shot}, delayed</source>
        <translation>{shot}, con retardo</translation>
    </message>
</context>
<context>
    <name>Shuffleboard</name>
    <message>
        <source>1-band value</source>
        <translation>Valor de la zona de 1</translation>
    </message>
    <message>
        <source>1-line</source>
        <translation>Línea de 1</translation>
    </message>
    <message>
        <source>2-band value</source>
        <translation>Valor de la zona de 2</translation>
    </message>
    <message>
        <source>2-line</source>
        <translation>Línea de 2</translation>
    </message>
    <message>
        <source>2024 tournament code, rule {rule}.</source>
        <translation>Reglamento de torneo de 2024, regla {rule}.</translation>
    </message>
    <message>
        <source>2024 tournament code, rules 6.4.6 and 6.4.7; the 2018 code for the shot clock.</source>
        <translation>Reglamento de torneo de 2024, reglas 6.4.6 y 6.4.7; el de 2018 para el reloj de tiro.</translation>
    </message>
    <message>
        <source>2024 tournament code.</source>
        <translation>Reglamento de torneo de 2024.</translation>
    </message>
    <message>
        <source>3-band value</source>
        <translation>Valor de la zona de 3</translation>
    </message>
    <message>
        <source>3-line</source>
        <translation>Línea de 3</translation>
    </message>
    <message>
        <source>4-band value</source>
        <translation>Valor de la zona de 4</translation>
    </message>
    <message>
        <source>4-line</source>
        <translation>Línea de 4</translation>
    </message>
    <message>
        <source>A bank table has a cushion flush along each edge.</source>
        <translation>Una mesa de bandas tiene una banda pegada a cada borde.</translation>
    </message>
    <message>
        <source>A blast: penalty</source>
        <translation>Cañonazo: sanción</translation>
    </message>
    <message>
        <source>A common house rule; the 2024 code does not have it.</source>
        <translation>Una regla de la casa habitual; no está en el reglamento de 2024.</translation>
    </message>
    <message>
        <source>A common target. The rulebook&apos;s is 15.</source>
        <translation>Un objetivo habitual. El del reglamento es 15.</translation>
    </message>
    <message>
        <source>A corner for {name}! It is worth {value}.</source>
        <translation>¡Esquina de {name}! Vale {value}.</translation>
    </message>
    <message>
        <source>A fourth zone lies beyond the 3, at the very end.</source>
        <translation>Hay una cuarta zona más allá del 3, al fondo del todo.</translation>
    </message>
    <message>
        <source>A frame that overshoots the target scores nothing, and the hammer passes as if it had.</source>
        <translation>Una ronda que se pasa del objetivo no puntúa, y el martillo se cede como si puntuara.</translation>
    </message>
    <message>
        <source>A handicap: Blue scores one point more in every zone, and for a hanger.</source>
        <translation>Un hándicap: Azul suma un punto más en cada zona, y por un colgado.</translation>
    </message>
    <message>
        <source>A handicap: Red scores one point more in every zone, and for a hanger.</source>
        <translation>Un hándicap: Rojo suma un punto más en cada zona, y por un colgado.</translation>
    </message>
    <message>
        <source>A handicap: the points with which Blue begins.</source>
        <translation>Un hándicap: los puntos con los que empieza Azul.</translation>
    </message>
    <message>
        <source>A handicap: the points with which Red begins.</source>
        <translation>Un hándicap: los puntos con los que empieza Rojo.</translation>
    </message>
    <message>
        <source>A hanger for {name}! It is worth {value}.</source>
        <translation>¡Colgado de {name}! Vale {value}.</translation>
    </message>
    <message>
        <source>A hanger that also overhangs a side has its own value, and ranks ahead of the rest.</source>
        <translation>Un colgado que además asoma por un lado tiene su propio valor y va por delante del resto.</translation>
    </message>
    <message>
        <source>A hanger that fell by itself is put back, and counts as deepest until it is struck.</source>
        <translation>Un colgado que se cayó solo vuelve a su lugar, y cuenta como el más adelantado hasta que lo golpeen.</translation>
    </message>
    <message>
        <source>A knock-off forfeits the lag, so {name} chooses.</source>
        <translation>Quien saca al rival pierde el arrime, así que elige {name}.</translation>
    </message>
    <message>
        <source>A person who takes too long over a shot is penalised, and then still shoots.</source>
        <translation>La persona que tarda demasiado en tirar recibe una sanción, y aun así tira.</translation>
    </message>
    <message>
        <source>A person&apos;s hand</source>
        <translation>Mano de una persona</translation>
    </message>
    <message>
        <source>A shot is a blast if its speed would carry it further than this many planks.</source>
        <translation>Un tiro es un cañonazo si con su velocidad recorrería más que este número de pistas.</translation>
    </message>
    <message>
        <source>A shot must be released wholly behind the line.</source>
        <translation>Un tiro debe soltarse por completo detrás de la línea.</translation>
    </message>
    <message>
        <source>A side scores nothing unless one of its scoring weights is worth at least this.</source>
        <translation>Un equipo no anota si ninguno de sus discos que puntúan vale al menos esto.</translation>
    </message>
    <message>
        <source>A twist: the plank leans left by this much at the far end, and right at the near end.</source>
        <translation>Una torsión: la pista se inclina esta medida a la izquierda en el fondo, y a la derecha en el extremo cercano.</translation>
    </message>
    <message>
        <source>A very hard shot at an empty plank costs its side.</source>
        <translation>Un tiro muy fuerte con la pista vacía le cuesta puntos a su equipo.</translation>
    </message>
    <message>
        <source>A weight is dead unless it touches a cushion during its own shot.</source>
        <translation>Un disco es nulo si no toca una banda durante su propio tiro.</translation>
    </message>
    <message>
        <source>A weight must leave the hand wholly behind this line.</source>
        <translation>El disco debe salir de la mano por completo detrás de esta línea.</translation>
    </message>
    <message>
        <source>A weight must stop wholly past this line, or it is taken off.</source>
        <translation>Un disco debe rebasar por completo esta línea; si no, se retira.</translation>
    </message>
    <message>
        <source>A weight released with more spin than the limit costs its side.</source>
        <translation>Un disco soltado con más efecto que el límite le cuesta puntos a su equipo.</translation>
    </message>
    <message>
        <source>A weight&apos;s width at its widest, by which every line and overhang is judged.</source>
        <translation>El ancho máximo de un disco, con el que se decide si toca una línea o asoma.</translation>
    </message>
    <message>
        <source>Across the far end and (dashed) the near end, heights × {gain}</source>
        <translation>A lo ancho del fondo y (a trazos) de la salida, alturas × {gain}</translation>
    </message>
    <message>
        <source>Across the plank, at true scale</source>
        <translation>A lo ancho, a escala real</translation>
    </message>
    <message>
        <source>Across the plank, heights × {gain}</source>
        <translation>A lo ancho, alturas × {gain}</translation>
    </message>
    <message>
        <source>All in play</source>
        <translation>Todos los que están en juego</translation>
    </message>
    <message>
        <source>All of a side&apos;s weights, on an empty plank</source>
        <translation>Todos seguidos, con la pista vacía</translation>
    </message>
    <message>
        <source>All that a weight with no bank moved is put back, so a straight hit gains nothing.</source>
        <translation>Todo lo que mueva un disco sin banda vuelve a su lugar, así que un golpe directo no sirve de nada.</translation>
    </message>
    <message>
        <source>Along the plank, heights × {gain}</source>
        <translation>A lo largo, alturas × {gain}</translation>
    </message>
    <message>
        <source>Always the same side</source>
        <translation>Siempre el mismo equipo</translation>
    </message>
    <message>
        <source>Bank required</source>
        <translation>Banda obligatoria</translation>
    </message>
    <message>
        <source>Blast, in planks</source>
        <translation>Cañonazo, en pistas</translation>
    </message>
    <message>
        <source>Blue is deeper by {margin}</source>
        <translation>Azul va delante por {margin}</translation>
    </message>
    <message>
        <source>Blue&apos;s extra point</source>
        <translation>Punto extra de Azul</translation>
    </message>
    <message>
        <source>Blue&apos;s head start</source>
        <translation>Ventaja de Azul</translation>
    </message>
    <message>
        <source>Blue&apos;s mass</source>
        <translation>Masa de los azules</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Central</translation>
    </message>
    <message>
        <source>Change ends</source>
        <translation>Cambiar de extremo</translation>
    </message>
    <message>
        <source>Cite rule numbers</source>
        <translation>Citar números de regla</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>Sorteo</translation>
    </message>
    <message>
        <source>Concave</source>
        <translation>Cóncava</translation>
    </message>
    <message>
        <source>Convex</source>
        <translation>Convexa</translation>
    </message>
    <message>
        <source>Corner value</source>
        <translation>Valor de la esquina</translation>
    </message>
    <message>
        <source>Corner, worth {value}</source>
        <translation>Esquina, vale {value}</translation>
    </message>
    <message>
        <source>Corners count</source>
        <translation>Cuentan las esquinas</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Bombeo</translation>
    </message>
    <message>
        <source>Cushion friction</source>
        <translation>Fricción de la banda</translation>
    </message>
    <message>
        <source>Cushion restitution</source>
        <translation>Restitución de la banda</translation>
    </message>
    <message>
        <source>Cushions</source>
        <translation>Bandas</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Dead heat, {margin} apart: neither scores, nor anything behind them.</source>
        <translation>Empate, con {margin} de diferencia: no puntúa ninguno, ni nada de lo que queda detrás.</translation>
    </message>
    <message>
        <source>Deep concave</source>
        <translation>Muy cóncava</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diámetro</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>Each side in turn</source>
        <translation>Cada equipo, por turnos</translation>
    </message>
    <message>
        <source>Each weight must be red or blue.</source>
        <translation>Cada disco debe ser rojo o azul.</translation>
    </message>
    <message>
        <source>End point, across the plank</source>
        <translation>Punto final, a lo ancho de la pista</translation>
    </message>
    <message>
        <source>End point, along the plank</source>
        <translation>Punto final, a lo largo de la pista</translation>
    </message>
    <message>
        <source>End {frame}: {name} shoots first.</source>
        <translation>Entrada {frame}: abre {name}.</translation>
    </message>
    <message>
        <source>End {number}</source>
        <translation>Entrada {number}</translation>
    </message>
    <message>
        <source>Even frames are played from the other end of the plank, which reverses its lean.</source>
        <translation>Las rondas pares se juegan desde el otro extremo de la pista, lo que invierte su inclinación.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacta</translation>
    </message>
    <message>
        <source>Exact finish</source>
        <translation>Final exacto</translation>
    </message>
    <message>
        <source>Falls off</source>
        <translation>Se cae</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>First choose who has the hammer.</source>
        <translation>Primero elige quién tiene el martillo.</translation>
    </message>
    <message>
        <source>First hammer</source>
        <translation>Primer martillo</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plana</translation>
    </message>
    <message>
        <source>Foul line</source>
        <translation>Línea de falta</translation>
    </message>
    <message>
        <source>Foul lines&apos; distance</source>
        <translation>Distancia de líneas de falta</translation>
    </message>
    <message>
        <source>Frame {frame}: {name} shoots first.</source>
        <translation>Ronda {frame}: abre {name}.</translation>
    </message>
    <message>
        <source>Frame {number}</source>
        <translation>Ronda {number}</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Martillo</translation>
    </message>
    <message>
        <source>Hanger value</source>
        <translation>Valor del colgado</translation>
    </message>
    <message>
        <source>Hanger&apos;s speed window</source>
        <translation>Margen para colgar</translation>
    </message>
    <message>
        <source>Hanger, worth {value}</source>
        <translation>Colgado, vale {value}</translation>
    </message>
    <message>
        <source>Hangs by {margin}</source>
        <translation>Asoma {margin}</translation>
    </message>
    <message>
        <source>Has a 1-line</source>
        <translation>Con línea de 1</translation>
    </message>
    <message>
        <source>Has a 4-line</source>
        <translation>Con línea de 4</translation>
    </message>
    <message>
        <source>How far short of each end the cushions stop. There a weight can fall off the side.</source>
        <translation>A qué distancia de cada extremo terminan las bandas. Ahí un disco puede caerse por el lado.</translation>
    </message>
    <message>
        <source>How long the shot clock runs.</source>
        <translation>Cuánto dura el reloj de tiro.</translation>
    </message>
    <message>
        <source>How many weights each side shoots in a frame.</source>
        <translation>Cuántos discos tira cada equipo en una ronda.</translation>
    </message>
    <message>
        <source>If not, a shot that knocks an opposing weight off is removed, and all is put back.</source>
        <translation>Si no, un tiro que saca un disco rival se retira, y todo vuelve a su lugar.</translation>
    </message>
    <message>
        <source>In a match, a person&apos;s shots stray in speed and aim as much as this level&apos;s do.</source>
        <translation>En un partido, los tiros de una persona se desvían en velocidad y ángulo tanto como los de este nivel.</translation>
    </message>
    <message>
        <source>Knock-off. {result}</source>
        <translation>Saca a un rival. {result}</translation>
    </message>
    <message>
        <source>Knock-off: not allowed</source>
        <translation>Saca a un rival: prohibido</translation>
    </message>
    <message>
        <source>Knock-offs allowed</source>
        <translation>Se permite sacar discos</translation>
    </message>
    <message>
        <source>Knock-offs are not allowed: the shot is removed, and all is put back.</source>
        <translation>No se permite sacar a un rival: el tiro se retira y todo vuelve a su lugar.</translation>
    </message>
    <message>
        <source>Largest overhang</source>
        <translation>Saliente máximo</translation>
    </message>
    <message>
        <source>Last Shot Lost: Released Past the Line</source>
        <translation>Último tiro perdido: se soltó pasada la línea</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Let {name} Shoot</source>
        <translation>Dejar que tire {name}</translation>
    </message>
    <message>
        <source>Level: {margin} apart</source>
        <translation>Empate: {margin} de diferencia</translation>
    </message>
    <message>
        <source>Long (farther)</source>
        <translation>Larga (lejana)</translation>
    </message>
    <message>
        <source>Makes Blue&apos;s weights heavier or lighter than Red&apos;s. At 0 they are alike.</source>
        <translation>Hace los discos azules más pesados o más ligeros que los rojos. Con 0 son iguales.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Neither stayed in play, so the lag is shot again.</source>
        <translation>Ninguno quedó en juego, así que se repite el arrime.</translation>
    </message>
    <message>
        <source>Next frame opened by</source>
        <translation>Abre la próxima ronda</translation>
    </message>
    <message>
        <source>No bank</source>
        <translation>Sin banda</translation>
    </message>
    <message>
        <source>No bank: the rock touched no cushion, so it is dead.</source>
        <translation>Sin banda: la piedra no tocó ninguna, así que es nula.</translation>
    </message>
    <message>
        <source>No bank: the weight touched no cushion, so it is dead.</source>
        <translation>Sin banda: el disco no tocó ninguna, así que es nulo.</translation>
    </message>
    <message>
        <source>No score.</source>
        <translation>Sin puntos.</translation>
    </message>
    <message>
        <source>No score: nothing counts without a {needed} or better.</source>
        <translation>Sin puntos: nada cuenta sin un {needed} o más.</translation>
    </message>
    <message>
        <source>Nobody scores</source>
        <translation>Nadie anota</translation>
    </message>
    <message>
        <source>Nobody would score</source>
        <translation>Nadie anotaría</translation>
    </message>
    <message>
        <source>Nothing counts without a {value} or better</source>
        <translation>Nada cuenta sin un {value} o más</translation>
    </message>
    <message>
        <source>Nothing scores behind a tie</source>
        <translation>Nada puntúa tras un empate</translation>
    </message>
    <message>
        <source>Number of frames</source>
        <translation>Número de rondas</translation>
    </message>
    <message>
        <source>Off the left cushion</source>
        <translation>Banda izquierda</translation>
    </message>
    <message>
        <source>Off the right cushion</source>
        <translation>Banda derecha</translation>
    </message>
    <message>
        <source>On the line by {margin}</source>
        <translation>Pisa la línea por {margin}</translation>
    </message>
    <message>
        <source>One weight each in turn</source>
        <translation>Un disco cada uno, por turnos</translation>
    </message>
    <message>
        <source>Only the leading side&apos;s weights score, or both sides add up all that they have in play.</source>
        <translation>Solo puntúan los discos del equipo más adelantado, o ambos equipos suman todo lo que tienen en juego.</translation>
    </message>
    <message>
        <source>Open edge</source>
        <translation>Borde abierto</translation>
    </message>
    <message>
        <source>Opening lag</source>
        <translation>Arrime inicial</translation>
    </message>
    <message>
        <source>Opening lag: one shot each, and the deeper chooses. {name} lags first.</source>
        <translation>Arrime inicial: un tiro cada uno, y elige el más adelantado. Empieza {name}.</translation>
    </message>
    <message>
        <source>Opposing weights whose depths differ by no more than this are level.</source>
        <translation>Dos discos rivales empatan si uno no adelanta al otro en más de esto.</translation>
    </message>
    <message>
        <source>Partners stay at opposite ends, so each plays every other frame.</source>
        <translation>Los compañeros se quedan en extremos opuestos, así que cada uno juega una ronda sí y otra no.</translation>
    </message>
    <message>
        <source>Past the line by {margin}</source>
        <translation>Rebasa la línea por {margin}</translation>
    </message>
    <message>
        <source>Penalise a blast</source>
        <translation>Sancionar el cañonazo</translation>
    </message>
    <message>
        <source>Penalise excessive spin</source>
        <translation>Sancionar el efecto excesivo</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Sanciones</translation>
    </message>
    <message>
        <source>Plank length</source>
        <translation>Largo de la pista</translation>
    </message>
    <message>
        <source>Plank shape</source>
        <translation>Forma de la pista</translation>
    </message>
    <message>
        <source>Plank width</source>
        <translation>Ancho de la pista</translation>
    </message>
    <message>
        <source>Play goes on: the winner must lead by {win_by}.</source>
        <translation>El juego sigue: hay que ganar por {win_by}.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Points a frame</source>
        <translation>Puntos por ronda</translation>
    </message>
    <message>
        <source>Points an end</source>
        <translation>Puntos por entrada</translation>
    </message>
    <message>
        <source>Points for a penalty</source>
        <translation>Puntos por sanción</translation>
    </message>
    <message>
        <source>Points for a weight in play short of the 2-line, and past the 1-line if there is one.</source>
        <translation>Puntos por un disco en juego antes de la línea de 2, y pasada la de 1 si la hay.</translation>
    </message>
    <message>
        <source>Points for a weight over the end and a side at once, where corners count.</source>
        <translation>Puntos por un disco que asoma a la vez por el fondo y por un lado, si cuentan las esquinas.</translation>
    </message>
    <message>
        <source>Points for a weight that overhangs the far end, however slightly.</source>
        <translation>Puntos por un disco que asoma por el fondo, por poco que sea.</translation>
    </message>
    <message>
        <source>Points for a weight wholly past the 2-line.</source>
        <translation>Puntos por un disco que rebasa por completo la línea de 2.</translation>
    </message>
    <message>
        <source>Points for a weight wholly past the 3-line.</source>
        <translation>Puntos por un disco que rebasa por completo la línea de 3.</translation>
    </message>
    <message>
        <source>Points for a weight wholly past the 4-line, on a plank that has one.</source>
        <translation>Puntos por un disco que rebasa por completo la línea de 4, si la pista la tiene.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Protected hangers</source>
        <translation>Colgados protegidos</translation>
    </message>
    <message>
        <source>Put back after no bank</source>
        <translation>Recolocar si no hay banda</translation>
    </message>
    <message>
        <source>Qualifying value</source>
        <translation>Mínimo para puntuar</translation>
    </message>
    <message>
        <source>Red is deeper by {margin}</source>
        <translation>Rojo va delante por {margin}</translation>
    </message>
    <message>
        <source>Red&apos;s extra point</source>
        <translation>Punto extra de Rojo</translation>
    </message>
    <message>
        <source>Red&apos;s head start</source>
        <translation>Ventaja de Rojo</translation>
    </message>
    <message>
        <source>Release behind</source>
        <translation>Soltar detrás de</translation>
    </message>
    <message>
        <source>Rocks and ends</source>
        <translation>Piedras y entradas</translation>
    </message>
    <message>
        <source>Rule 3.1.1.1 gives no size. About a sheet of paper, inferred from a maker&apos;s test.</source>
        <translation>La regla 3.1.1.1 no da una medida. Más o menos una hoja de papel, según se deduce de la prueba de un fabricante.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Rulings cite the 2024 tournament code. Switch this off for a game that it does not cover.</source>
        <translation>Las decisiones citan el reglamento de torneo de 2024. Desactívalo en un juego que este no cubra.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Sets the crown, sway, lean and warp together. A well-set plank is slightly concave.</source>
        <translation>Fija a la vez el bombeo, la comba, la inclinación y el alabeo. Una pista bien ajustada es un poco cóncava.</translation>
    </message>
    <message>
        <source>Sets the friction. On fast wax a weight needs a gentler push, and drifts more.</source>
        <translation>Fija la fricción. Con cera rápida, el disco necesita menos impulso y se desvía más.</translation>
    </message>
    <message>
        <source>Shoot First</source>
        <translation>Tirar primero</translation>
    </message>
    <message>
        <source>Shoot Last (the Hammer)</source>
        <translation>Tirar el último (martillo)</translation>
    </message>
    <message>
        <source>Shooter&apos;s points less the opponent&apos;s</source>
        <translation>Puntos de quien tira menos los del rival</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Corto</translation>
    </message>
    <message>
        <source>Short (nearer)</source>
        <translation>Corta (cercana)</translation>
    </message>
    <message>
        <source>Short of the centre line by {margin}: it is taken off.</source>
        <translation>Le faltan {margin} para rebasar la línea central: se retira.</translation>
    </message>
    <message>
        <source>Short of the foul line by {margin}: it is taken off.</source>
        <translation>Le faltan {margin} para rebasar la línea de falta: se retira.</translation>
    </message>
    <message>
        <source>Shot clock</source>
        <translation>Reloj de tiro</translation>
    </message>
    <message>
        <source>Shots that bank</source>
        <translation>Tiros por banda</translation>
    </message>
    <message>
        <source>Shots that hang</source>
        <translation>Tiros colgados</translation>
    </message>
    <message>
        <source>Shots that knock off</source>
        <translation>Tiros que sacan a un rival</translation>
    </message>
    <message>
        <source>Shots that stop for points</source>
        <translation>Tiros en zona de puntos</translation>
    </message>
    <message>
        <source>Side cushions</source>
        <translation>Bandas laterales</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Speed to reach the end</source>
        <translation>Velocidad hasta el fondo</translation>
    </message>
    <message>
        <source>Spin limit</source>
        <translation>Límite de efecto</translation>
    </message>
    <message>
        <source>Stops, worth {value}</source>
        <translation>Se queda, vale {value}</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Directo</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Comba</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Table shuffleboard</source>
        <translation>Shuffleboard de mesa</translation>
    </message>
    <message>
        <source>Table size</source>
        <translation>Tamaño de la mesa</translation>
    </message>
    <message>
        <source>Target score</source>
        <translation>Puntos para ganar</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>That call cannot be made now.</source>
        <translation>Eso no se puede señalar ahora.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Eso no se puede hacer ahora.</translation>
    </message>
    <message>
        <source>The 2024 tournament code has no such rule.</source>
        <translation>El reglamento de torneo de 2024 no tiene esta regla.</translation>
    </message>
    <message>
        <source>The Corner Shuffleboard Players&apos; rules.</source>
        <translation>Las reglas de los Corner Shuffleboard Players.</translation>
    </message>
    <message>
        <source>The Shuffleboard Federation and McClure Tables; widths chosen within their 16 to 20 in.</source>
        <translation>The Shuffleboard Federation y McClure Tables; anchos elegidos dentro de sus 16 a 20 in.</translation>
    </message>
    <message>
        <source>The Shuffleboard Federation&apos;s rules of Knock-Off.</source>
        <translation>Las reglas de Knock-Off de The Shuffleboard Federation.</translation>
    </message>
    <message>
        <source>The coefficient of sliding friction between a weight and the waxed plank.</source>
        <translation>El coeficiente de fricción dinámica entre un disco y la pista encerada.</translation>
    </message>
    <message>
        <source>The cushion&apos;s grip, which slows a weight along it and sets it spinning.</source>
        <translation>El agarre de la banda, que frena el disco a lo largo de ella y le da efecto.</translation>
    </message>
    <message>
        <source>The distance of the 1-line from each end, on a plank that has one.</source>
        <translation>La distancia de la línea de 1 a cada extremo, si la pista la tiene.</translation>
    </message>
    <message>
        <source>The distance of the 2-line from each end.</source>
        <translation>La distancia de la línea de 2 a cada extremo.</translation>
    </message>
    <message>
        <source>The distance of the 3-line from each end.</source>
        <translation>La distancia de la línea de 3 a cada extremo.</translation>
    </message>
    <message>
        <source>The distance of the 4-line from each end, on a plank that has one.</source>
        <translation>La distancia de la línea de 4 a cada extremo, si la pista la tiene.</translation>
    </message>
    <message>
        <source>The distance of the foul lines from the ends. If that would leave under 8 in between them, they sit 72/248 of the plank&apos;s length from the ends instead.</source>
        <translation>La distancia de las líneas de falta a los extremos. Si quedaran menos de 8 in entre ellas, se sitúan a 72/248 del largo de la pista desde los extremos.</translation>
    </message>
    <message>
        <source>The hammer&apos;s worth, in points a frame</source>
        <translation>Valor del martillo, en puntos por ronda</translation>
    </message>
    <message>
        <source>The hammer&apos;s worth, in points an end</source>
        <translation>Valor del martillo, en puntos por entrada</translation>
    </message>
    <message>
        <source>The height of the middle over the edges. Below zero, weights gather to the middle.</source>
        <translation>La altura del centro sobre los bordes. Si es negativa, los discos tienden al centro.</translation>
    </message>
    <message>
        <source>The height of the right edge over the left. Above zero, weights drift to the left.</source>
        <translation>La altura del borde derecho sobre el izquierdo. Si es positiva, los discos se desvían a la izquierda.</translation>
    </message>
    <message>
        <source>The height of the two ends over the middle. High ends slow a weight as it arrives.</source>
        <translation>La altura de los dos extremos sobre el centro. Los extremos altos frenan el disco al llegar.</translation>
    </message>
    <message>
        <source>The higher total after so many frames wins, and a tie plays another. At 0 the target score decides.</source>
        <translation>Gana el total más alto tras tantas rondas; con empate, se juega otra. Con 0 deciden los puntos para ganar.</translation>
    </message>
    <message>
        <source>The lag is level, and is shot again.</source>
        <translation>El arrime queda empatado y se repite.</translation>
    </message>
    <message>
        <source>The lead that the winner must have. Set 2 for “win by two”.</source>
        <translation>La diferencia que debe sacar el ganador. Pon 2 para «ganar por dos».</translation>
    </message>
    <message>
        <source>The length of the playing surface, without the cradle around it.</source>
        <translation>El largo de la superficie de juego, sin el mueble que la rodea.</translation>
    </message>
    <message>
        <source>The length that shops quote. Sets the plank&apos;s length and width, and the weights&apos; size.</source>
        <translation>El largo que indican las tiendas. Fija el largo y el ancho de la pista y el tamaño de los discos.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>El partido ha terminado.</translation>
    </message>
    <message>
        <source>The middle of the 310 to 355 g that rule 3.3 allows.</source>
        <translation>El punto medio de los 310 a 355 g que permite la regla 3.3.</translation>
    </message>
    <message>
        <source>The most spin that a weight may be given, either way.</source>
        <translation>El máximo efecto que se puede dar a un disco, en cualquier sentido.</translation>
    </message>
    <message>
        <source>The near 1-line</source>
        <translation>La línea de 1 cercana</translation>
    </message>
    <message>
        <source>The near foul line</source>
        <translation>La línea de falta cercana</translation>
    </message>
    <message>
        <source>The plank is so steep for this wax that weights will barely rest at its edges.</source>
        <translation>La pista tiene tanta pendiente para esta cera que los discos apenas se sostendrán en los bordes.</translation>
    </message>
    <message>
        <source>The rulebook&apos;s target: 2018 code, rule 5.1. The 2024 code fixes none.</source>
        <translation>El objetivo oficial: reglamento de 2018, regla 5.1. El de 2024 no fija ninguno.</translation>
    </message>
    <message>
        <source>The score that wins. It is tested at the end of each frame.</source>
        <translation>La puntuación con la que se gana. Se comprueba al final de cada ronda.</translation>
    </message>
    <message>
        <source>The share of its speed towards a cushion with which a weight comes away.</source>
        <translation>La fracción de su velocidad hacia la banda con la que sale un disco.</translation>
    </message>
    <message>
        <source>The share of their closing speed with which two weights part.</source>
        <translation>La fracción de su velocidad de aproximación con la que se separan dos discos.</translation>
    </message>
    <message>
        <source>The side that did not score</source>
        <translation>El equipo que no anotó</translation>
    </message>
    <message>
        <source>The side that scored</source>
        <translation>El equipo que anotó</translation>
    </message>
    <message>
        <source>The sides share the plank shot by shot, or each has it alone and is scored alone.</source>
        <translation>Los equipos comparten la pista tiro a tiro, o cada uno la tiene para sí y puntúa por separado.</translation>
    </message>
    <message>
        <source>The width of the playing surface, without the gutters.</source>
        <translation>El ancho de la superficie de juego, sin las canaletas.</translation>
    </message>
    <message>
        <source>There is no shot to call lost.</source>
        <translation>No hay ningún tiro que dar por perdido.</translation>
    </message>
    <message>
        <source>They come off at once. The shot stands, and a score never goes below zero.</source>
        <translation>Se restan de inmediato. El tiro vale, y el marcador nunca baja de cero.</translation>
    </message>
    <message>
        <source>Those ahead of every opposing weight</source>
        <translation>Los que superan a todos los rivales</translation>
    </message>
    <message>
        <source>Three lags have settled nothing, so there is a toss. {name} wins it.</source>
        <translation>Tres arrimes no han decidido nada, así que se sortea. Gana {name}.</translation>
    </message>
    <message>
        <source>Tie margin</source>
        <translation>Margen de empate</translation>
    </message>
    <message>
        <source>Tied weights cancel, and the next score</source>
        <translation>Se anulan y puntúan los siguientes</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Time for a shot</source>
        <translation>Tiempo por tiro</translation>
    </message>
    <message>
        <source>Time of that slide</source>
        <translation>Duración de ese tiro</translation>
    </message>
    <message>
        <source>Time until all is still</source>
        <translation>Tiempo hasta que todo se detiene</translation>
    </message>
    <message>
        <source>Too much spin: penalty</source>
        <translation>Demasiado efecto: sanción</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>Orden de tiro</translation>
    </message>
    <message>
        <source>Two rocks are level, {margin} apart, and cancel each other.</source>
        <translation>Dos piedras empatan, con {margin} de diferencia, y se anulan.</translation>
    </message>
    <message>
        <source>Two weights are level, {margin} apart, and cancel each other.</source>
        <translation>Dos discos empatan, con {margin} de diferencia, y se anulan.</translation>
    </message>
    <message>
        <source>Value of the shot</source>
        <translation>Valor del tiro</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Alabeo</translation>
    </message>
    <message>
        <source>Warped</source>
        <translation>Alabeada</translation>
    </message>
    <message>
        <source>Wax</source>
        <translation>Cera</translation>
    </message>
    <message>
        <source>Weight restitution</source>
        <translation>Restitución del disco</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Discos</translation>
    </message>
    <message>
        <source>Weights a side</source>
        <translation>Discos por equipo</translation>
    </message>
    <message>
        <source>Weights and frames</source>
        <translation>Discos y rondas</translation>
    </message>
    <message>
        <source>Weights can be placed by hand only in practice.</source>
        <translation>Los discos solo se pueden colocar a mano al practicar.</translation>
    </message>
    <message>
        <source>Weights that score</source>
        <translation>Discos que puntúan</translation>
    </message>
    <message>
        <source>What happens when two opposing weights are equally deep. Neither of the two scores.</source>
        <translation>Qué pasa cuando dos discos rivales quedan a la misma altura. Ninguno de los dos puntúa.</translation>
    </message>
    <message>
        <source>What the referee calls the pieces, and a round of play.</source>
        <translation>Cómo llama el árbitro a las piezas y a cada tanda de tiros.</translation>
    </message>
    <message>
        <source>While all weights are alike, their mass changes momentum and energy, but not their paths.</source>
        <translation>Mientras todos los discos sean iguales, su masa cambia el momento y la energía, pero no sus trayectorias.</translation>
    </message>
    <message>
        <source>Who shoots first in the next frame; the other side has the hammer. Where the score decides, the hammer changes sides after a blank frame.</source>
        <translation>Quién tira primero en la próxima ronda; el otro equipo tiene el martillo. Si depende de quién anotó, el martillo cambia de equipo tras una ronda sin puntos.</translation>
    </message>
    <message>
        <source>Who shoots last in the first frame. In a lag, the deeper of one shot each chooses.</source>
        <translation>Quién tira al final en la primera ronda. En el arrime, cada equipo tira una vez y elige el más adelantado.</translation>
    </message>
    <message>
        <source>Win by</source>
        <translation>Diferencia mínima</translation>
    </message>
    <message>
        <source>With no bank, all that it moved is put back.</source>
        <translation>Al no tocar banda, todo lo que movió vuelve a su lugar.</translation>
    </message>
    <message>
        <source>Without a 1-line, the 1-band starts at the foul line.</source>
        <translation>Sin línea de 1, la zona de 1 empieza en la línea de falta.</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Vocabulario</translation>
    </message>
    <message>
        <source>a bank needs cushions, and cushions.fitted is off</source>
        <translation>un tiro por banda necesita bandas, y cushions.fitted está en «no»</translation>
    </message>
    <message>
        <source>a match of a fixed number of frames has no target. Set rules.frames to 0</source>
        <translation>un partido con un número fijo de rondas no tiene meta de puntos. Pon rules.frames a 0</translation>
    </message>
    <message>
        <source>from the other end</source>
        <translation>desde el otro extremo</translation>
    </message>
    <message>
        <source>match.in_hand is {red} for red and {blue} for blue, which cannot be. A side has {each} weights in all, they are shot in turn, and {hammer} must still have the last</source>
        <translation>match.in_hand es {red} para el rojo y {blue} para el azul, lo cual es imposible. Un equipo tiene {each} discos en total, se tiran por turnos y {hammer} debe conservar el último</translation>
    </message>
    <message>
        <source>must be at least {least}, or 0 for the same as weights.mass</source>
        <translation>debe ser al menos {least}, o 0 para igualar weights.mass</translation>
    </message>
    <message>
        <source>must be less than half of table.length, which is {half}</source>
        <translation>debe ser menor que la mitad de table.length, que es {half}</translation>
    </message>
    <message>
        <source>must be less than rules.target, {target}</source>
        <translation>debe ser menor que rules.target, {target}</translation>
    </message>
    <message>
        <source>no bank</source>
        <translation>sin banda</translation>
    </message>
    <message>
        <source>no weight is worth more than {best}, so nobody could score</source>
        <translation>ningún disco vale más de {best}, así que nadie podría anotar</translation>
    </message>
    <message>
        <source>nothing could rest on that plank: its steepest slope, {slope}, must be below surface.friction, {friction}</source>
        <translation>nada podría quedarse quieto en esa pista: su mayor pendiente, {slope}, debe ser menor que surface.friction, {friction}</translation>
    </message>
    <message>
        <source>regime is {value}, but must be a shuffleboard regime from load_regime</source>
        <translation>regime es {value}, pero debe ser una modalidad de shuffleboard obtenida con load_regime</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>retirado</translation>
    </message>
    <message>
        <source>short</source>
        <translation>corto</translation>
    </message>
    <message>
        <source>shot is missing. A sweep needs a shot to measure</source>
        <translation>falta shot. Un barrido necesita un tiro que medir</translation>
    </message>
    <message>
        <source>sides is {value}, but must list &quot;red&quot; or &quot;blue&quot; for each weight and then the shot, to tell their masses</source>
        <translation>sides es {value}, pero debe indicar &quot;red&quot; o &quot;blue&quot; para cada disco y luego para el tiro, para saber sus masas</translation>
    </message>
    <message>
        <source>some weight must be worth a point</source>
        <translation>algún disco debe valer un punto</translation>
    </message>
    <message>
        <source>table.has_one_line is off</source>
        <translation>table.has_one_line está en «no»</translation>
    </message>
    <message>
        <source>that leaves no room to shoot: it must be at least two weights wide, {least}</source>
        <translation>así no queda espacio para tirar: debe medir al menos el ancho de dos discos, {least}</translation>
    </message>
    <message>
        <source>the decider</source>
        <translation>la decisiva</translation>
    </message>
    <message>
        <source>the lines would be out of order: it must be less than {other}, {limit}</source>
        <translation>las líneas quedarían desordenadas: debe ser menor que {other}, {limit}</translation>
    </message>
    <message>
        <source>the lines would be out of order: on this plank the foul lines are {limit} from the ends</source>
        <translation>las líneas quedarían desordenadas: en esta pista, las de falta están a {limit} de los extremos</translation>
    </message>
    <message>
        <source>to beat</source>
        <translation>a superar</translation>
    </message>
    <message>
        <source>to exactly {target}</source>
        <translation>a {target} exactos</translation>
    </message>
    <message>
        <source>to {target}</source>
        <translation>a {target}</translation>
    </message>
    <message numerus="yes">
        <source>weights has %n entries, but a position may have at most {most}</source>
        <comment>weights has %n entry, but a position may have at most {most}</comment>
        <translation>
            <numerusform>weights tiene %n elemento, pero una posición admite como máximo {most}</numerusform>
            <numerusform>weights tiene %n elementos, pero una posición admite como máximo {most}</numerusform>
        </translation>
    </message>
    <message>
        <source>weights has more of one side than the {each} that a side has in a match</source>
        <translation>weights tiene más discos de un equipo que los {each} que tiene en un partido</translation>
    </message>
    <message>
        <source>weights is {value}, but must be a list of objects with a side, x and y</source>
        <translation>weights es {value}, pero debe ser una lista de objetos con side, x e y</translation>
    </message>
    <message>
        <source>win by {lead}</source>
        <translation>diferencia de {lead}</translation>
    </message>
    <message>
        <source>{feet} ft</source>
        <translation>{feet} ft</translation>
    </message>
    <message>
        <source>{frames} ends</source>
        <translation>{frames} entradas</translation>
    </message>
    <message>
        <source>{frames} frames</source>
        <translation>{frames} rondas</translation>
    </message>
    <message>
        <source>{frame}, shot {shot}</source>
        <translation>{frame}, tiro {shot}</translation>
    </message>
    <message>
        <source>{key} is {value}, but {reason}</source>
        <translation>{key} es {value}, pero {reason}</translation>
    </message>
    <message numerus="yes">
        <source>{key} must be an array of numbers with %n columns</source>
        <comment>{key} must be an array of numbers with %n column</comment>
        <translation>
            <numerusform>{key} debe ser una matriz de números con %n columna</numerusform>
            <numerusform>{key} debe ser una matriz de números con %n columnas</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} overlaps a cushion by {depth}. It may touch it, but no more</source>
        <translation>{key} se mete {depth} en una banda. Puede tocarla, pero no más</translation>
    </message>
    <message>
        <source>{key} overlaps {other} by {depth}. Centres must be at least {diameter} apart</source>
        <translation>{key} se solapa {depth} con {other}. Los centros deben distar al menos {diameter}</translation>
    </message>
    <message>
        <source>{margin} short of hanging</source>
        <translation>A {margin} de colgar</translation>
    </message>
    <message>
        <source>{name} blasts at an empty plank, above {limit}. Points off: {points}.</source>
        <translation>{name} tira un cañonazo con la pista vacía, a más de {limit}. Puntos de sanción: {points}.</translation>
    </message>
    <message>
        <source>{name} chooses: the last shot, or the first?</source>
        <translation>Elige {name}: ¿el último tiro o el primero?</translation>
    </message>
    <message>
        <source>{name} counts {points}</source>
        <translation>{name} suma {points}</translation>
    </message>
    <message>
        <source>{name} counts {points}, which overshoots the finish and scores nothing.</source>
        <translation>{name} suma {points}, pero se pasa del objetivo y no anota.</translation>
    </message>
    <message>
        <source>{name} has {count} knocked off.</source>
        <translation>A {name} le sacan {count} piezas.</translation>
    </message>
    <message>
        <source>{name} is at this end</source>
        <translation>{name} está en este extremo</translation>
    </message>
    <message>
        <source>{name} is to shoot.</source>
        <translation>Le toca tirar a {name}.</translation>
    </message>
    <message>
        <source>{name} released past the line: the shot is lost, and all is put back.</source>
        <translation>{name} soltó pasada la línea: pierde el tiro y todo vuelve a su lugar.</translation>
    </message>
    <message>
        <source>{name} scores {points}, which makes it {red}–{blue}.</source>
        <translation>{name} anota {points} y el marcador queda {red}–{blue}.</translation>
    </message>
    <message>
        <source>{name} scores {points}.</source>
        <translation>{name} anota {points}.</translation>
    </message>
    <message>
        <source>{name} shoots at {speed}, {stray} faster than meant.</source>
        <translation>{name} tira a {speed}, {stray} más rápido de lo que quería.</translation>
    </message>
    <message>
        <source>{name} shoots at {speed}, {stray} slower than meant.</source>
        <translation>{name} tira a {speed}, {stray} más lento de lo que quería.</translation>
    </message>
    <message>
        <source>{name} shoots at {speed}.</source>
        <translation>{name} tira a {speed}.</translation>
    </message>
    <message>
        <source>{name} takes longer than {limit}. Points off: {points}.</source>
        <translation>{name} tarda más de {limit}. Puntos de sanción: {points}.</translation>
    </message>
    <message>
        <source>{name} to shoot</source>
        <translation>Tira {name}</translation>
    </message>
    <message>
        <source>{name} to shoot from this position.</source>
        <translation>{name} tira desde esta posición.</translation>
    </message>
    <message>
        <source>{name} uses more spin than {limit}. Points off: {points}.</source>
        <translation>{name} da más de {limit} de efecto. Puntos de sanción: {points}.</translation>
    </message>
    <message>
        <source>{name} wins the lag.</source>
        <translation>{name} gana el arrime.</translation>
    </message>
    <message>
        <source>{name} wins the toss.</source>
        <translation>{name} gana el sorteo.</translation>
    </message>
    <message>
        <source>{name} would score {points}</source>
        <translation>{name} anotaría {points}</translation>
    </message>
    <message>
        <source>{name}&apos;s hanger was struck, and is no longer protected.</source>
        <translation>El colgado de {name} recibió un golpe y ya no está protegido.</translation>
    </message>
    <message>
        <source>{name}&apos;s rock is knocked off.</source>
        <translation>A {name} le sacan una piedra.</translation>
    </message>
    <message>
        <source>{name}&apos;s rock is not in play under the new settings, and is taken off.</source>
        <translation>Con los nuevos ajustes, la piedra de {name} no está en juego y se retira.</translation>
    </message>
    <message>
        <source>{name}&apos;s shot falls into the gutter.</source>
        <translation>El tiro de {name} cae a la canaleta.</translation>
    </message>
    <message>
        <source>{name}&apos;s shot stops in play, worth {value}.</source>
        <translation>El tiro de {name} queda en juego y vale {value}.</translation>
    </message>
    <message>
        <source>{name}&apos;s shot stops on a line, so it is worth {value}.</source>
        <translation>El tiro de {name} queda sobre una línea, así que vale {value}.</translation>
    </message>
    <message>
        <source>{name}&apos;s weight is knocked off.</source>
        <translation>A {name} le sacan un disco.</translation>
    </message>
    <message>
        <source>{name}&apos;s weight is not in play under the new settings, and is taken off.</source>
        <translation>Con los nuevos ajustes, el disco de {name} no está en juego y se retira.</translation>
    </message>
    <message>
        <source>{one}; {other}</source>
        <translation>{one}; {other}</translation>
    </message>
    <message>
        <source>{side} {number}</source>
        <translation>{side} {number}</translation>
    </message>
    <message>
        <source>{wins}, {won} to {lost}</source>
        <translation>{wins} por {won} a {lost}</translation>
    </message>
    <message>
        <source>{wins}, {won} to {lost}.</source>
        <translation>{wins} por {won} a {lost}.</translation>
    </message>
</context>
<context>
    <name>ShuffleboardHelp</name>
    <message>
        <source>A well-set plank is concave by about a sheet of paper, so weights drift towards the middle, and more so on fast wax.</source>
        <translation>Una pista bien ajustada es cóncava, más o menos el grosor de una hoja de papel, así que los discos se desvían hacia el centro, y más con cera rápida.</translation>
    </message>
    <message>
        <source>About table shuffleboard</source>
        <translation>Sobre el shuffleboard de mesa</translation>
    </message>
    <message>
        <source>Contacts and edges</source>
        <translation>Contactos y bordes</translation>
    </message>
    <message>
        <source>Friction slows a weight at a steady rate, so twice the speed slides four times as far. Faster wax means less friction.</source>
        <translation>La fricción frena el disco a un ritmo constante, así que al doble de velocidad llega cuatro veces más lejos. Una cera más rápida tiene menos fricción.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>In Knock-Off the referee cites the tournament code of 2024: the frame (6.3), the delivery (9.19), weights in play (9.33), short weights (6.4.3), values (6.8.1), hangers (9.17), who scores (6.8), a dead heat (7.1.1.1), the hammer (9.15), the shot clock (6.4.2), blasting (6.4.6) and spin (6.4.7). That code fixes no target: 15 is from the code of 2018 (5.1).</source>
        <translation>En Knock-Off, el árbitro cita el reglamento de torneo de 2024: la ronda (6.3), el lanzamiento (9.19), los discos en juego (9.33), los discos cortos (6.4.3), los valores (6.8.1), los colgados (9.17), quién anota (6.8), el empate (7.1.1.1), el martillo (9.15), el reloj de tiro (6.4.2), el cañonazo (6.4.6) y el efecto (6.4.7). Ese reglamento no fija un objetivo: el 15 viene del de 2018 (5.1).</translation>
    </message>
    <message>
        <source>It descends from the shovelboard of Tudor England: a folk game that nobody owns.</source>
        <translation>Desciende del shovelboard de la Inglaterra de los Tudor: un juego popular que no es de nadie.</translation>
    </message>
    <message>
        <source>Knock-Off is the tournament game. In Corner every shot must bank off a cushion. The others are house games, whose rules differ from place to place. You can write your own in the regime dock.</source>
        <translation>Knock-Off es el juego de torneo. En Corner, todo tiro debe rebotar en una banda. Los demás son juegos informales, con reglas que varían de un lugar a otro. Puedes crear el tuyo en el panel Modalidad.</translation>
    </message>
    <message>
        <source>Leave your weights nearer the far end than any of your opponent&apos;s, without falling off. You may knock theirs off, or leave one of yours short as a guard. The last shot of a frame, the hammer, is an advantage, since nobody can answer it.</source>
        <translation>Deja tus discos más cerca del fondo que cualquiera de los de tu rival, sin que se caigan. Puedes sacar los suyos de la pista, o dejar uno tuyo más corto para cubrir. El último tiro de una ronda, el martillo, es una ventaja, porque nadie puede responderlo.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Nobody publishes the friction of wax or the bounce of weights, so qtboard chose them. The concavity is inferred from a maker&apos;s test with paper. The wax is even and never wears, and weights do not rock or jump. Officials and foot faults are not modelled.</source>
        <translation>Nadie publica la fricción de la cera ni el rebote de los discos, así que los eligió qtboard. La concavidad se deduce de la prueba con papel de un fabricante. La cera es uniforme y no se gasta, y los discos no se balancean ni saltan. No se simulan los jueces ni las faltas de pie.</translation>
    </message>
    <message>
        <source>Physics of the plank</source>
        <translation>Física de la pista</translation>
    </message>
    <message>
        <source>Rule numbers</source>
        <translation>Números de las reglas</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>El deslizamiento</translation>
    </message>
    <message>
        <source>Sliding and spin share the same friction, and end together. Spin makes a weight run slightly further. It does not curl it.</source>
        <translation>El deslizamiento y el efecto comparten la misma fricción y terminan a la vez. El efecto hace que el disco llegue un poco más lejos, pero no curva su trayectoria.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>Los juegos</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>La idea</translation>
    </message>
    <message>
        <source>The plank&apos;s shape</source>
        <translation>La forma de la pista</translation>
    </message>
    <message>
        <source>This is the table game: you slide metal weights by hand down a waxed plank. The game that dictionaries call shuffleboard, played with cues on a deck or a court, is a different one, and is not here.</source>
        <translation>Este es el que se juega sobre una mesa: deslizas con la mano discos de metal por una pista encerada. El que los diccionarios llaman shuffleboard o tejo, que se juega con tacos en una cubierta o una cancha, es otro, y no está aquí.</translation>
    </message>
    <message>
        <source>Weights bounce off each other with some loss, and pass on no spin. A weight falls the instant its centre leaves the plank, so it can hang over by just under half its width.</source>
        <translation>Los discos rebotan entre sí con algo de pérdida y no se transmiten efecto. Un disco cae en cuanto su centro sale de la pista, así que puede asomar algo menos de la mitad de su ancho.</translation>
    </message>
    <message>
        <source>Which shuffleboard?</source>
        <translation>¿Qué shuffleboard?</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>&amp;Carry On</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;Drills…</source>
        <translation>&amp;Ejercicios…</translation>
    </message>
    <message>
        <source>&amp;League Night…</source>
        <translation>Noche de &amp;liga…</translation>
    </message>
    <message>
        <source>&amp;More Games and Players…</source>
        <translation>&amp;Más juegos y jugadores…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Air Hockey</source>
        <translation>Hockey de aire</translation>
    </message>
    <message>
        <source>Bank every shot off a cushion. A weight over a corner scores 5.</source>
        <translation>Tira siempre por banda. Un disco que asoma por una esquina vale 5.</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Corner</translation>
    </message>
    <message>
        <source>Guard your goal and strike the puck. The first to seven wins.</source>
        <translation>Defiende tu portería y golpea el disco. Gana quien llegue a siete.</translation>
    </message>
    <message>
        <source>Knock-Off</source>
        <translation>Knock-Off</translation>
    </message>
    <message>
        <source>Pick a table</source>
        <translation>Elige una mesa</translation>
    </message>
    <message>
        <source>Slide your weights deepest, and knock your rival’s off the table.</source>
        <translation>Desliza tus discos más lejos y saca de la mesa los del rival.</translation>
    </message>
    <message>
        <source>You play red, against a novice computer.</source>
        <translation>Juegas con rojo, contra la máquina en nivel novato.</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Figures of the match</source>
        <translation>Estadísticas del partido</translation>
    </message>
    <message>
        <source>Picture of the match</source>
        <translation>Imagen del partido</translation>
    </message>
    <message>
        <source>Report of the match</source>
        <translation>Informe del partido</translation>
    </message>
</context>
<context>
    <name>StopwatchWizard</name>
    <message>
        <source>&amp;Save Regime…</source>
        <translation>&amp;Guardar modalidad…</translation>
    </message>
    <message>
        <source>Measure with a Stopwatch</source>
        <translation>Medir con cronómetro</translation>
    </message>
</context>
<context>
    <name>StrokeMeter</name>
    <message>
        <source>Hard</source>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Suave</translation>
    </message>
</context>
<context>
    <name>SweepDialog</name>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Medir</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>&amp;Variar</translation>
    </message>
    <message>
        <source>A typical shot</source>
        <translation>Un tiro típico</translation>
    </message>
    <message>
        <source>For &amp;each</source>
        <translation>Para ca&amp;da</translation>
    </message>
    <message>
        <source>Getting the physics ready…</source>
        <translation>Preparando la física…</translation>
    </message>
    <message>
        <source>Nothing to plot. {reason}.</source>
        <translation>No hay nada que representar. {reason}.</translation>
    </message>
    <message>
        <source>One shot is played again and again, under the regime on the table, while a setting changes.</source>
        <translation>Un mismo tiro se juega una y otra vez, con la modalidad que hay en la mesa, mientras varía un ajuste.</translation>
    </message>
    <message>
        <source>S&amp;hot</source>
        <translation>&amp;Tiro</translation>
    </message>
    <message>
        <source>Save as &amp;CSV…</source>
        <translation>Guardar como &amp;CSV…</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>Guardar como &amp;PNG…</translation>
    </message>
    <message>
        <source>Sweep a Shot</source>
        <translation>Barrido de un tiro</translation>
    </message>
    <message>
        <source>The shot that is lined up</source>
        <translation>El tiro preparado</translation>
    </message>
</context>
<context>
    <name>SweepPlot</name>
    <message>
        <source>Plot of the sweep</source>
        <translation>Gráfica del barrido</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Goal!</source>
        <translation>¡Gol!</translation>
    </message>
    <message>
        <source>The air gap and the holes are drawn oversize</source>
        <translation>La capa de aire y los orificios se ven agrandados</translation>
    </message>
</context>
<context>
    <name>TableArea</name>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
</context>
<context>
    <name>TableViews</name>
    <message>
        <source>The player&apos;s view</source>
        <translation>La vista del jugador</translation>
    </message>
    <message>
        <source>The scoring end</source>
        <translation>El extremo de puntuación</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Toda la mesa</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>&amp;Faster</source>
        <translation>Más rá&amp;pido</translation>
    </message>
    <message>
        <source>&amp;Play or Pause the Replay</source>
        <translation>&amp;Reproducir o pausar la repetición</translation>
    </message>
    <message>
        <source>Back to Li&amp;ve</source>
        <translation>Volver al &amp;juego</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>Go to the &amp;Start</source>
        <translation>Ir al &amp;inicio</translation>
    </message>
    <message>
        <source>Next Event</source>
        <translation>Evento siguiente</translation>
    </message>
    <message>
        <source>Next Shot or Rally</source>
        <translation>Tiro o jugada siguiente</translation>
    </message>
    <message>
        <source>Next Tick</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Off the table</source>
        <translation>Fuera de la mesa</translation>
    </message>
    <message>
        <source>Play &amp;Backwards</source>
        <translation>Reproducir hacia &amp;atrás</translation>
    </message>
    <message>
        <source>Play starts</source>
        <translation>Empieza el juego</translation>
    </message>
    <message>
        <source>Previous Event</source>
        <translation>Evento anterior</translation>
    </message>
    <message>
        <source>Previous Shot or Rally</source>
        <translation>Tiro o jugada anterior</translation>
    </message>
    <message>
        <source>Previous Tick</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>Show This Shot or Rally &amp;Again</source>
        <translation>&amp;Ver otra vez este tiro o jugada</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Match</source>
        <translation>Mostrar &amp;todo el partido</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Zoom &amp;In on the Timeline</source>
        <translation>A&amp;cercar la línea de tiempo</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Al&amp;ejar</translation>
    </message>
</context>
<context>
    <name>TimelinePanel</name>
    <message>
        <source>Replay speed</source>
        <translation>Velocidad de la repetición</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>○ Live</source>
        <translation>○ En vivo</translation>
    </message>
    <message>
        <source>● Live</source>
        <translation>● En vivo</translation>
    </message>
</context>
<context>
    <name>TimelineSlider</name>
    <message>
        <source>Left and Right step by a tick, and with Shift by an event.</source>
        <translation>Izquierda y Derecha mueven un paso; con Mayús, un evento.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
</context>
<context>
    <name>TouchTool</name>
    <message>
        <source>No shot. Let go while the weight is still moving.</source>
        <translation>No hubo tiro. Suelta mientras el disco aún se mueve.</translation>
    </message>
</context>
<context>
    <name>TrackFitDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>&amp;Check the Columns</source>
        <translation>&amp;Revisar las columnas</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>Ca&amp;librar</translation>
    </message>
    <message>
        <source>&amp;Save Anyway</source>
        <translation>&amp;Guardar de todos modos</translation>
    </message>
    <message>
        <source>&amp;Save Regime…</source>
        <translation>&amp;Guardar modalidad…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Fit to Tracks: {file}</source>
        <translation>Calibrar con trayectorias: {file}</translation>
    </message>
    <message>
        <source>Fitting “{name}” to the tracks…</source>
        <translation>Calibrando «{name}» con las trayectorias…</translation>
    </message>
    <message>
        <source>Progress of the fit</source>
        <translation>Progreso de la calibración</translation>
    </message>
    <message>
        <source>This fit forecasts worse than the regime it began from. A column or a unit may be wrong.</source>
        <translation>Esta calibración predice peor que la modalidad de la que partió. Puede haber una columna o una unidad errónea.</translation>
    </message>
</context>
<context>
    <name>TrackImportPage</name>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Check what each column holds, and that the paths lie where they should.</source>
        <translation>Comprueba qué contiene cada columna, y que las trayectorias están donde deben.</translation>
    </message>
    <message>
        <source>Frames a &amp;second</source>
        <translation>Fotogramas por &amp;segundo</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>The file&apos;s first rows</source>
        <translation>Las primeras filas del archivo</translation>
    </message>
    <message>
        <source>The file&apos;s paths on the table</source>
        <translation>Las trayectorias del archivo sobre la mesa</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Trayectoria</translation>
    </message>
    <message>
        <source>Unit of column {column}</source>
        <translation>Unidad de la columna {column}</translation>
    </message>
    <message>
        <source>What column {column} holds</source>
        <translation>Qué contiene la columna {column}</translation>
    </message>
    <message>
        <source>as it wraps</source>
        <translation>según da la vuelta</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>fotogramas</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>sin dato</translation>
    </message>
</context>
<context>
    <name>TurnBasedMode</name>
    <message>
        <source>Assiste&amp;d Shooting</source>
        <translation>Tiro asisti&amp;do</translation>
    </message>
    <message>
        <source>Click the far end to aim, and right-click for another route. Then push straight ahead and let go.</source>
        <translation>Haz clic en el fondo para apuntar, y clic derecho para otra ruta. Luego empuja recto y suelta.</translation>
    </message>
    <message>
        <source>Click the far end to aim, then pull the weight back and let go. Or use the arrows and Enter.</source>
        <translation>Haz clic en el fondo para apuntar, lleva el disco hacia atrás y suelta. O usa las flechas y Enter.</translation>
    </message>
    <message>
        <source>Click the far end to aim. Then take the weight, push it and let go.</source>
        <translation>Haz clic en el fondo para apuntar. Luego toma el disco, empújalo y suelta.</translation>
    </message>
    <message>
        <source>Fit &amp;Touch to My Mouse</source>
        <translation>Ajustar el tiro a pulso a &amp;mi ratón</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>Practice. Drag the weights anywhere, or off the plank to remove them.</source>
        <translation>Práctica. Arrastra los discos adonde quieras, o fuera de la pista para quitarlos.</translation>
    </message>
    <message>
        <source>Practice. The shot starts outside the lane, so it is lined up from the nearest place.</source>
        <translation>Práctica. El tiro sale de fuera de la zona de tiro, así que se prepara desde el punto más cercano.</translation>
    </message>
    <message>
        <source>Space skips ahead.</source>
        <translation>Espacio adelanta.</translation>
    </message>
    <message>
        <source>Take the weight, push it and let go. These strokes do not count.</source>
        <translation>Toma el disco, empújalo y suéltalo. Estos tiros no cuentan.</translation>
    </message>
    <message>
        <source>This table is short, so push much more gently than in the warm-up.</source>
        <translation>Esta mesa es corta: empuja mucho más suave que al calentar.</translation>
    </message>
    <message>
        <source>You play the computer.</source>
        <translation>Juegas contra la máquina.</translation>
    </message>
    <message>
        <source>You take turns at this computer.</source>
        <translation>Se juega por turnos en este dispositivo.</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} está pensando…</translation>
    </message>
</context>
<context>
    <name>Variations</name>
    <message>
        <source>Main line</source>
        <translation>Línea principal</translation>
    </message>
    <message>
        <source>The only line of a match cannot be deleted.</source>
        <translation>No se puede borrar la única línea de un partido.</translation>
    </message>
    <message>
        <source>There is no shot to take back.</source>
        <translation>No hay ningún tiro que deshacer.</translation>
    </message>
    <message>
        <source>Variation {number}</source>
        <translation>Variante {number}</translation>
    </message>
</context>
<context>
    <name>VariationsController</name>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>&amp;Delete the Line…</source>
        <translation>&amp;Borrar la línea…</translation>
    </message>
    <message>
        <source>&amp;Name of this line:</source>
        <translation>&amp;Nombre de esta línea:</translation>
    </message>
    <message>
        <source>&amp;Rename the Line…</source>
        <translation>Reno&amp;mbrar la línea…</translation>
    </message>
    <message>
        <source>&amp;Take Back the Shot or Rally</source>
        <translation>&amp;Deshacer el tiro o la jugada</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Delete “{name}”? The play and the notes that no other line has will be gone.</source>
        <translation>¿Borrar «{name}»? Se perderán las jugadas y las notas que no estén en otra línea.</translation>
    </message>
    <message>
        <source>Make It the &amp;Main Line</source>
        <translation>C&amp;onvertir en línea principal</translation>
    </message>
    <message>
        <source>Next Line</source>
        <translation>Línea siguiente</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Jugar desde a&amp;quí</translation>
    </message>
    <message>
        <source>Previous Line</source>
        <translation>Línea anterior</translation>
    </message>
    <message>
        <source>Rename the Line</source>
        <translation>Renombrar la línea</translation>
    </message>
    <message>
        <source>Taken back. What was played is kept as a variation.</source>
        <translation>Deshecho. Lo jugado se conserva como variante.</translation>
    </message>
    <message>
        <source>“{name}” goes another way here</source>
        <translation>«{name}» se desvía aquí</translation>
    </message>
</context>
<context>
    <name>VariationsPanel</name>
    <message>
        <source>Branch</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Lines and notes</source>
        <translation>Líneas y notas</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>Variantes</translation>
    </message>
</context>
<context>
    <name>Verify</name>
    <message>
        <source>a position differs by {gap}</source>
        <translation>una posición difiere en {gap}</translation>
    </message>
    <message>
        <source>a velocity, spin or angle differs</source>
        <translation>difiere una velocidad, un efecto o un ángulo</translation>
    </message>
    <message>
        <source>it does not start from where the match stood</source>
        <translation>no empieza desde donde estaba el partido</translation>
    </message>
    <message>
        <source>its times differ</source>
        <translation>sus tiempos difieren</translation>
    </message>
    <message>
        <source>other bodies are on the table</source>
        <translation>hay otras piezas en la mesa</translation>
    </message>
    <message>
        <source>the events differ</source>
        <translation>los eventos difieren</translation>
    </message>
    <message>
        <source>the recorded command is refused: {reason}</source>
        <translation>se rechaza la orden grabada: {reason}</translation>
    </message>
    <message>
        <source>the score, the referee&apos;s state or the regime differs</source>
        <translation>difiere el marcador, el estado del árbitro o la modalidad</translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>Aim</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Both fall.</source>
        <translation>Caen los dos.</translation>
    </message>
    <message>
        <source>It ends {along}, and {across}.</source>
        <translation>Termina {along} y {across}.</translation>
    </message>
    <message>
        <source>It meets {name}&apos;s mallet after {time}, at {speed}.</source>
        <translation>Llega al mazo de {name} tras {time}, a {speed}.</translation>
    </message>
    <message>
        <source>It runs for {time}.</source>
        <translation>Se mueve durante {time}.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>They end {gap} apart.</source>
        <translation>Terminan a {gap} de distancia.</translation>
    </message>
    <message>
        <source>{length} further</source>
        <translation>{length} más lejos</translation>
    </message>
    <message>
        <source>{length} shorter</source>
        <translation>{length} más cerca</translation>
    </message>
    <message>
        <source>{length} to the left</source>
        <translation>{length} a la izquierda</translation>
    </message>
    <message>
        <source>{length} to the right</source>
        <translation>{length} a la derecha</translation>
    </message>
    <message>
        <source>{what} {value}</source>
        <translation>{what} {value}</translation>
    </message>
</context>
<context>
    <name>WhatIfChoiceField</name>
    <message>
        <source>As played: {value}</source>
        <translation>Como se jugó: {value}</translation>
    </message>
</context>
<context>
    <name>WhatIfPanel</name>
    <message>
        <source>&amp;What If…</source>
        <translation>¿Y &amp;si…?</translation>
    </message>
    <message>
        <source>A puck&apos;s changed flight was not struck by any mallet, so it cannot be played on from</source>
        <translation>Ningún mazo produjo la nueva trayectoria del disco, así que no se puede seguir jugando desde ella</translation>
    </message>
    <message>
        <source>Another Setting</source>
        <translation>Otro ajuste</translation>
    </message>
    <message>
        <source>As played (solid)</source>
        <translation>Como se jugó (continua)</translation>
    </message>
    <message>
        <source>Change of {what}</source>
        <translation>Cambio de {what}</translation>
    </message>
    <message>
        <source>Change something above.</source>
        <translation>Cambia algo arriba.</translation>
    </message>
    <message>
        <source>Go to any shot on the timeline, or change something here to take up the latest.</source>
        <translation>Ve a cualquier tiro en la línea de tiempo, o cambia algo aquí para usar el último.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Keep the what-if as a variation, to play on from</source>
        <translation>Conservar la hipótesis como variante, para seguir jugando desde ella</translation>
    </message>
    <message>
        <source>Kept as a variation. The match can go on from its end.</source>
        <translation>Se conservó como variante. El partido puede seguir desde su final.</translation>
    </message>
    <message>
        <source>Play Both</source>
        <translation>Ver ambos</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>That setting cannot change in the middle of play, so this cannot be played on from</source>
        <translation>Ese ajuste no puede cambiar en pleno juego, así que no se puede seguir desde aquí</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>What if (dashed, green)</source>
        <translation>Hipótesis (verde, a trazos)</translation>
    </message>
    <message>
        <source>{place}: {name}&apos;s shot</source>
        <translation>{place}: tiro de {name}</translation>
    </message>
</context>
<context>
    <name>WinProbabilityGraph</name>
    <message>
        <source>Chance to win</source>
        <translation>Opciones de ganar</translation>
    </message>
    <message>
        <source>Chance to win: not known yet</source>
        <translation>Opciones de ganar: aún se ignoran</translation>
    </message>
    <message>
        <source>Each side&apos;s chance to win, after each shot. Click to go to a moment.</source>
        <translation>La probabilidad de ganar de cada equipo tras cada tiro. Haz clic para ir a un momento.</translation>
    </message>
    <message>
        <source>It uses a named player&apos;s rating. Until there is one, the curve is that of two equals.</source>
        <translation>Usa la valoración de un jugador con nombre. Hasta que la haya, la curva es la de dos iguales.</translation>
    </message>
</context>
<context>
    <name>WindowActions</name>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Inches</source>
        <translation>&amp;Pulgadas</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Metric</source>
        <translation>&amp;Métricas</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Switch Between Play and Study</source>
        <translation>Cam&amp;biar entre Jugar y Estudiar</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>&amp;Unidades</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>Go to the T&amp;able</source>
        <translation>Ir &amp;a la mesa</translation>
    </message>
    <message>
        <source>Hold the &amp;Camera Still</source>
        <translation>Cámara &amp;fija</translation>
    </message>
    <message>
        <source>Player&apos;s Vie&amp;w</source>
        <translation>Vista del &amp;jugador</translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation>&amp;Restablecer paneles</translation>
    </message>
    <message>
        <source>Th&amp;eme</source>
        <translation>Te&amp;ma</translation>
    </message>
</context>
</TS>
