<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>&amp;About qtboard</source>
        <translation>Über &amp;qtboard</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>About qtboard</source>
        <translation>Über qtboard</translation>
    </message>
    <message>
        <source>Every language but English is model-translated.</source>
        <translation>Alle Sprachen außer Englisch sind von einem KI-Modell übersetzt.</translation>
    </message>
    <message>
        <source>Table shuffleboard and air hockey: play, change the rules, scrub the replay, read the physics.</source>
        <translation>Tisch-Shuffleboard und Airhockey: spielen, Regeln ändern, durch die Wiederholung spulen, die Physik verstehen.</translation>
    </message>
    <message>
        <source>Your files are in {folder}</source>
        <translation>Deine Dateien liegen in {folder}</translation>
    </message>
    <message>
        <source>qtboard is independent of every rules body and table maker. Its sources are in Help, under Credits.</source>
        <translation>qtboard ist von allen Verbänden und Tischherstellern unabhängig. Die Quellen stehen in der Hilfe unter „Danksagung“.</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>%n times in 10</source>
        <comment>%n time in 10</comment>
        <translation>
            <numerusform>in %n von 10 Fällen</numerusform>
            <numerusform>in %n von 10 Fällen</numerusform>
        </translation>
    </message>
    <message>
        <source>Against an equal, wins the match {often}.</source>
        <translation>Gegen Gleichstarke gewinnt das {often} das Match.</translation>
    </message>
    <message>
        <source>Aim at the middle of the far end.</source>
        <translation>Auf die Mitte des fernen Endes zielen.</translation>
    </message>
    <message>
        <source>Aim {offset} further {way}, for the plank&apos;s curve.</source>
        <translation>Wegen der Wölbung {offset} weiter {way} zielen.</translation>
    </message>
    <message>
        <source>Aim {offset} {way} of the middle of the far end.</source>
        <translation>{offset} {way} neben die Mitte des fernen Endes zielen.</translation>
    </message>
    <message>
        <source>Block for {weight}</source>
        <translation>Block für: {weight}</translation>
    </message>
    <message>
        <source>Block, short of the points</source>
        <translation>Vor den Punktezonen blocken</translation>
    </message>
    <message>
        <source>Bump {weight} up to a {value}</source>
        <translation>{weight} auf {value} vorschieben</translation>
    </message>
    <message>
        <source>Go around {weight}</source>
        <translation>Hinter {weight} legen</translation>
    </message>
    <message>
        <source>Hit {weight} a quarter {way}.</source>
        <translation>{weight} ein Viertel {way} treffen.</translation>
    </message>
    <message>
        <source>Hit {weight} full.</source>
        <translation>{weight} voll treffen.</translation>
    </message>
    <message>
        <source>Hit {weight} half {way}.</source>
        <translation>{weight} halb {way} treffen.</translation>
    </message>
    <message>
        <source>Hit {weight} thinly, {way} of its centre.</source>
        <translation>{weight} dünn treffen, {way} von der Mitte.</translation>
    </message>
    <message>
        <source>It bumps {weight} up to a {value} or better ({often}).</source>
        <translation>Er schiebt {weight} auf mindestens {value} vor ({often}).</translation>
    </message>
    <message>
        <source>It knocks off {weight} ({often}).</source>
        <translation>Er räumt {weight} ab ({often}).</translation>
    </message>
    <message>
        <source>It leaves every weight where it is ({often}).</source>
        <translation>Er lässt alle Pucks liegen ({often}).</translation>
    </message>
    <message>
        <source>It moves {weight} on ({often}).</source>
        <translation>Er schiebt {weight} weiter ({often}).</translation>
    </message>
    <message>
        <source>It stays on ({often}).</source>
        <translation>Er bleibt im Spiel ({often}).</translation>
    </message>
    <message>
        <source>It stays on as a {value} or better ({often}).</source>
        <translation>Er bleibt mindestens als {value}er liegen ({often}).</translation>
    </message>
    <message>
        <source>It stops behind {weight} ({often}).</source>
        <translation>Er läuft hinter {weight} ({often}).</translation>
    </message>
    <message>
        <source>It stops in front of {weight} ({often}).</source>
        <translation>Er legt sich vor {weight} ({often}).</translation>
    </message>
    <message>
        <source>Knock off {count} of {side}&apos;s weights</source>
        <translation>{count} von {side} abräumen</translation>
    </message>
    <message>
        <source>Knock off {weight}</source>
        <translation>{weight} abräumen</translation>
    </message>
    <message>
        <source>Knock off {weight} and stick</source>
        <translation>{weight} abräumen und liegen bleiben</translation>
    </message>
    <message>
        <source>Lag for a hanger</source>
        <translation>Einen Hänger legen</translation>
    </message>
    <message>
        <source>Lag to the corner</source>
        <translation>In die Ecke legen</translation>
    </message>
    <message>
        <source>Lag to the end</source>
        <translation>Nah ans Ende legen</translation>
    </message>
    <message>
        <source>Lag to the {value}</source>
        <translation>In die {value} legen</translation>
    </message>
    <message>
        <source>Meet the left cushion {distance} from your end.</source>
        <translation>Die linke Bande {distance} vom eigenen Ende treffen.</translation>
    </message>
    <message>
        <source>Meet the right cushion {distance} from your end.</source>
        <translation>Die rechte Bande {distance} vom eigenen Ende treffen.</translation>
    </message>
    <message>
        <source>Play it at lag speed: a free slide would take {time}.</source>
        <translation>Mit Legetempo spielen: Freies Gleiten würde {time} dauern.</translation>
    </message>
    <message>
        <source>Play it firmly: a free slide would take {time}.</source>
        <translation>Fest spielen: Freies Gleiten würde {time} dauern.</translation>
    </message>
    <message>
        <source>Play it hard: a free slide would take {time}.</source>
        <translation>Hart spielen: Freies Gleiten würde {time} dauern.</translation>
    </message>
    <message>
        <source>Play it softly: a free slide would take {time}.</source>
        <translation>Sanft spielen: Freies Gleiten würde {time} dauern.</translation>
    </message>
    <message>
        <source>Start in the middle.</source>
        <translation>In der Mitte beginnen.</translation>
    </message>
    <message>
        <source>Start {gap} from the left edge.</source>
        <translation>{gap} vom linken Rand beginnen.</translation>
    </message>
    <message>
        <source>Start {gap} from the right edge.</source>
        <translation>{gap} vom rechten Rand beginnen.</translation>
    </message>
    <message>
        <source>Tap {weight}</source>
        <translation>{weight} antippen</translation>
    </message>
    <message>
        <source>The risk: it ends out of play ({often}).</source>
        <translation>Das Risiko: Er endet außerhalb des Spiels ({often}).</translation>
    </message>
    <message>
        <source>The risk: it knocks off {weight} ({often}).</source>
        <translation>Das Risiko: Er räumt {weight} ab ({often}).</translation>
    </message>
    <message>
        <source>The risk: it stops short of the {value} ({often}).</source>
        <translation>Das Risiko: Er bleibt vor der {value} liegen ({often}).</translation>
    </message>
    <message>
        <source>The risk: {weight} stays on ({often}).</source>
        <translation>Das Risiko: {weight} bleibt liegen ({often}).</translation>
    </message>
    <message>
        <source>Throw the shot away</source>
        <translation>Den Stoß verschenken</translation>
    </message>
    <message>
        <source>Twist it anticlockwise, {turns} turns a second.</source>
        <translation>Gegen den Uhrzeigersinn andrehen, {turns} Umdrehungen pro Sekunde.</translation>
    </message>
    <message>
        <source>Twist it clockwise, {turns} turns a second.</source>
        <translation>Im Uhrzeigersinn andrehen, {turns} Umdrehungen pro Sekunde.</translation>
    </message>
    <message>
        <source>Wins the match {often}.</source>
        <translation>Das gewinnt {often} das Match.</translation>
    </message>
    <message>
        <source>every time</source>
        <translation>jedes Mal</translation>
    </message>
    <message>
        <source>hardly ever</source>
        <translation>fast nie</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>nearly always</source>
        <translation>fast immer</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>{idea}, off both cushions</source>
        <translation>{idea}, über beide Banden</translation>
    </message>
    <message>
        <source>{idea}, off the left cushion</source>
        <translation>{idea}, über die linke Bande</translation>
    </message>
    <message>
        <source>{idea}, off the right cushion</source>
        <translation>{idea}, über die rechte Bande</translation>
    </message>
    <message>
        <source>{side}&apos;s blocker</source>
        <translation>Blocker von {side}</translation>
    </message>
    <message>
        <source>{side}&apos;s {value}</source>
        <translation>{value}er von {side}</translation>
    </message>
    <message>
        <source>{side}&apos;s {value} ({distance} from the end)</source>
        <translation>{value}er von {side} ({distance} vom Ende)</translation>
    </message>
</context>
<context>
    <name>Aids</name>
    <message>
        <source>In hand</source>
        <translation>In der Hand</translation>
    </message>
</context>
<context>
    <name>AimAids</name>
    <message>
        <source>&amp;Ghost Path</source>
        <translation>&amp;Wegvorschau</translation>
    </message>
    <message>
        <source>&amp;Hand&apos;s Spread</source>
        <translation>Streuung der &amp;Hand</translation>
    </message>
    <message>
        <source>Stopping &amp;Ring</source>
        <translation>Halte&amp;ring</translation>
    </message>
</context>
<context>
    <name>AirHockey</name>
    <message>
        <source>A 45° bank on the Robot Air Hockey Challenge&apos;s table keeps 0.84 of its speed along the rail.</source>
        <translation>Ein Bandenschuss unter 45° behält auf dem Tisch der Robot Air Hockey Challenge 0,84 seines Tempos längs der Bande.</translation>
    </message>
    <message>
        <source>A flat plate&apos;s drag coefficient, which overstates a round rim&apos;s.</source>
        <translation>Der Widerstandsbeiwert einer flachen Platte, der für einen runden Rand zu hoch ist.</translation>
    </message>
    <message>
        <source>A foul gives the opponent the puck. Play first runs on for {time}: a goal against the offender stands, and a goal by the offender does not (I.2).</source>
        <translation>Nach einem Foul bekommt der Gegner den Puck. Zunächst läuft das Spiel {time} weiter: Ein Tor gegen die foulende Seite zählt, ein Tor für sie nicht (I.2).</translation>
    </message>
    <message>
        <source>A glancing blow spins the puck.</source>
        <translation>Ein streifender Schlag gibt dem Puck Drall.</translation>
    </message>
    <message>
        <source>A heavier puck floats lower, and needs more pressure to float at all.</source>
        <translation>Ein schwererer Puck schwebt tiefer und braucht mehr Druck, um überhaupt abzuheben.</translation>
    </message>
    <message>
        <source>A mallet cannot reach that place.</source>
        <translation>Diese Stelle kann ein Schläger nicht erreichen.</translation>
    </message>
    <message>
        <source>A mallet chases the pointer no faster than this. The computer has the same limit.</source>
        <translation>Schneller folgt der Schläger der Maus nicht. Für den Computer gilt dieselbe Grenze.</translation>
    </message>
    <message>
        <source>A mallet that stands still can block a goal mouth of {width} or less.</source>
        <translation>Ein ruhender Schläger kann ein Tor von bis zu {width} Breite abdecken.</translation>
    </message>
    <message>
        <source>A puck left untouched on the centreline for {time} is faced off again.</source>
        <translation>Liegt der Puck {time} lang unberührt auf der Mittellinie, gibt es ein neues Bully.</translation>
    </message>
    <message>
        <source>A puck that is slower than this stops.</source>
        <translation>Ist der Puck langsamer, bleibt er stehen.</translation>
    </message>
    <message>
        <source>A puck that leaves the table is the attacker&apos;s foul if the defender never touched it, and the defender&apos;s if the mallet charged forwards (VI.15).</source>
        <translation>Fliegt der Puck vom Tisch, ist das ein Foul des Angreifers, wenn der Verteidiger ihn nicht berührt hat, und eines des Verteidigers, wenn dessen Schläger nach vorn stieß (VI.15).</translation>
    </message>
    <message>
        <source>A puck that lies untouched on the line for this long is faced off again.</source>
        <translation>Liegt der Puck so lange unberührt auf der Linie, gibt es ein neues Bully.</translation>
    </message>
    <message>
        <source>A puck that meets a rail at more than {speed} leaves the table.</source>
        <translation>Trifft der Puck mit mehr als {speed} auf eine Bande, fliegt er vom Tisch.</translation>
    </message>
    <message>
        <source>A puck that meets a rail or post faster than this, square on, leaves the table.</source>
        <translation>Trifft der Puck schneller als so frontal auf Bande oder Pfosten, fliegt er vom Tisch.</translation>
    </message>
    <message>
        <source>A run needs at least one step, with x, y and tilt for both mallets.</source>
        <translation>Ein Lauf braucht mindestens einen Schritt mit x, y und tilt für beide Schläger.</translation>
    </message>
    <message>
        <source>A set: best of 7 games</source>
        <translation>Ein Satz: Best of 7</translation>
    </message>
    <message>
        <source>A thicker puck pushes more air aside.</source>
        <translation>Ein dickerer Puck verdrängt mehr Luft.</translation>
    </message>
    <message>
        <source>A time-out needs possession of the puck, or a dead puck (IV.3).</source>
        <translation>Eine Auszeit gibt es nur bei Puckbesitz oder ruhendem Spiel (IV.3).</translation>
    </message>
    <message>
        <source>After a plain block the rulebook is open; here the attacker gets the puck.</source>
        <translation>Den reinen Block lassen die Regeln offen; hier bekommt der Angreifer den Puck.</translation>
    </message>
    <message>
        <source>After a plain block the rulebook is open; here the defender gets the puck.</source>
        <translation>Den reinen Block lassen die Regeln offen; hier bekommt der Verteidiger den Puck.</translation>
    </message>
    <message>
        <source>After this many in a face-off, a player&apos;s next gives the puck away.</source>
        <translation>Nach so vielen in einem Bully kostet der nächste Fehlstart den Puck.</translation>
    </message>
    <message>
        <source>After this the possession clock starts, whether the puck has been struck or not.</source>
        <translation>Danach läuft die Puckbesitzzeit, ob der Puck geschlagen wurde oder nicht.</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Air drag on the puck&apos;s edge, which grows with the square of its speed.</source>
        <translation>Der Luftwiderstand am Puckrand; er wächst mit dem Quadrat des Tempos.</translation>
    </message>
    <message>
        <source>Air flow</source>
        <translation>Luftstrom</translation>
    </message>
    <message>
        <source>Air gap</source>
        <translation>Luftspalt</translation>
    </message>
    <message>
        <source>Air hockey</source>
        <translation>Airhockey</translation>
    </message>
    <message>
        <source>Arm&apos;s mass</source>
        <translation>Armmasse</translation>
    </message>
    <message>
        <source>At {red}–{blue}</source>
        <translation>Beim {red}:{blue}</translation>
    </message>
    <message>
        <source>Banks among them</source>
        <translation>Davon über Bande</translation>
    </message>
    <message>
        <source>Banks that scored</source>
        <translation>Treffer über Bande</translation>
    </message>
    <message>
        <source>Blocked off the table</source>
        <translation>Vom Tisch geblockt</translation>
    </message>
    <message>
        <source>Blocked off the table. The rulebook leaves this open; here {name} gets the puck.</source>
        <translation>Vom Tisch geblockt. Die Regeln lassen das offen; hier bekommt {name} den Puck.</translation>
    </message>
    <message>
        <source>Blower pressure</source>
        <translation>Gebläsedruck</translation>
    </message>
    <message>
        <source>Brunswick&apos;s patents US 3,773,325 and US 3,927,885, at second hand.</source>
        <translation>Die Brunswick-Patente US 3,773,325 und US 3,927,885, aus zweiter Hand.</translation>
    </message>
    <message>
        <source>Centreline guard</source>
        <translation>Mittelliniensperre</translation>
    </message>
    <message>
        <source>Centreline width</source>
        <translation>Breite der Mittellinie</translation>
    </message>
    <message>
        <source>Challenge match: best of 5 sets</source>
        <translation>Challenge: 3 Gewinnsätze</translation>
    </message>
    <message>
        <source>Challenge match: best of 7 sets</source>
        <translation>Challenge: 4 Gewinnsätze</translation>
    </message>
    <message>
        <source>Chosen from the top speed of professional shots in arXiv 2205.07657.</source>
        <translation>Gewählt nach dem Spitzentempo von Profischüssen in arXiv 2205.07657.</translation>
    </message>
    <message>
        <source>Chosen in the published range for a sharp hole, 0.60 to 0.63.</source>
        <translation>Gewählt aus dem veröffentlichten Bereich für scharfkantige Löcher, 0,60 bis 0,63.</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Discharge coefficient</source>
        <translation>Ausflusszahl</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>Zurückgelegte Strecke</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Widerstand</translation>
    </message>
    <message>
        <source>Drag at 400 Pa</source>
        <translation>Widerstand bei 400 Pa</translation>
    </message>
    <message>
        <source>Either player may strike a puck that touches any part of the line.</source>
        <translation>Berührt der Puck die Linie irgendwo, dürfen ihn beide schlagen.</translation>
    </message>
    <message>
        <source>Either player may strike a puck that touches the centreline (I.11). Do not strike one that is wholly in the other half (VI.9), or take your mallet wholly past the line (VI.13).</source>
        <translation>Berührt der Puck die Mittellinie, dürfen ihn beide schlagen (I.11). Schlag keinen Puck, der ganz in der anderen Hälfte liegt (VI.9), und führ den Schläger nicht ganz über die Linie (VI.13).</translation>
    </message>
    <message>
        <source>End the time-out</source>
        <translation>Auszeit beenden</translation>
    </message>
    <message>
        <source>Face-off and serve</source>
        <translation>Bully und Anspiel</translation>
    </message>
    <message>
        <source>Face-off gap</source>
        <translation>Abstand beim Bully</translation>
    </message>
    <message>
        <source>Face-off.</source>
        <translation>Bully.</translation>
    </message>
    <message>
        <source>Face-off: keep clear of the puck and the centreline</source>
        <translation>Bully: Halte Abstand zu Puck und Mittellinie</translation>
    </message>
    <message>
        <source>False start by {name}. The face-off is taken again.</source>
        <translation>Fehlstart von {name}. Das Bully wird wiederholt.</translation>
    </message>
    <message>
        <source>Final x</source>
        <translation>x am Ende</translation>
    </message>
    <message>
        <source>Final y</source>
        <translation>y am Ende</translation>
    </message>
    <message>
        <source>First to {target}</source>
        <translation>Bis {target}</translation>
    </message>
    <message>
        <source>Floats above</source>
        <translation>Schwebt ab</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Foul by {name}: a second mallet on the table.</source>
        <translation>Foul von {name}: zweiter Schläger auf dem Tisch.</translation>
    </message>
    <message>
        <source>Foul by {name}: charged at the shot, and sent it off the table.</source>
        <translation>Foul von {name}: in den Schuss gestoßen und den Puck vom Tisch befördert.</translation>
    </message>
    <message>
        <source>Foul by {name}: lost hold of the mallet.</source>
        <translation>Foul von {name}: Schläger verloren.</translation>
    </message>
    <message>
        <source>Foul by {name}: misconduct for the second time.</source>
        <translation>Foul von {name}: zweite Unsportlichkeit.</translation>
    </message>
    <message>
        <source>Foul by {name}: palming the puck.</source>
        <translation>Foul von {name}: Handspiel.</translation>
    </message>
    <message>
        <source>Foul by {name}: shot the puck off the table.</source>
        <translation>Foul von {name}: Puck vom Tisch geschossen.</translation>
    </message>
    <message>
        <source>Foul by {name}: struck a puck that was wholly in the other half.</source>
        <translation>Foul von {name}: Puck geschlagen, der ganz in der anderen Hälfte war.</translation>
    </message>
    <message>
        <source>Foul by {name}: the mallet went wholly past the centreline.</source>
        <translation>Foul von {name}: Schläger ganz über der Mittellinie.</translation>
    </message>
    <message>
        <source>Foul by {name}: too long without a shot across the centreline.</source>
        <translation>Foul von {name}: zu lange kein Schuss über die Mittellinie.</translation>
    </message>
    <message>
        <source>Foul by {name}: topping, with the mallet tilted onto the puck.</source>
        <translation>Foul von {name}: Topping, Schläger auf den Puck gekippt.</translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation>Fouls</translation>
    </message>
    <message>
        <source>Fouls a game</source>
        <translation>Fouls pro Spiel</translation>
    </message>
    <message>
        <source>Four games win a set, and ends change after each game (I.3).</source>
        <translation>Vier gewonnene Spiele entscheiden den Satz; nach jedem Spiel werden die Seiten gewechselt (I.3).</translation>
    </message>
    <message>
        <source>Free false starts</source>
        <translation>Straffreie Fehlstarts</translation>
    </message>
    <message>
        <source>Free false starts for each player: {count}. The next gives the puck away.</source>
        <translation>Straffreie Fehlstarts je Spieler: {count}. Der nächste kostet den Puck.</translation>
    </message>
    <message>
        <source>Free shot</source>
        <translation>Freischuss</translation>
    </message>
    <message>
        <source>From one goal line to the other.</source>
        <translation>Von Torlinie zu Torlinie.</translation>
    </message>
    <message>
        <source>From one side rail to the other.</source>
        <translation>Von Seitenbande zu Seitenbande.</translation>
    </message>
    <message>
        <source>From post to post. Real mouths plausibly run from 10.5 to 13.5 in.</source>
        <translation>Von Pfosten zu Pfosten. Echte Tore dürften 10,5 bis 13,5 in breit sein.</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Spiel {number}</translation>
    </message>
    <message>
        <source>Game {number}, at {red}–{blue}</source>
        <translation>Spiel {number}, beim {red}:{blue}</translation>
    </message>
    <message>
        <source>Glide time</source>
        <translation>Gleitzeit</translation>
    </message>
    <message>
        <source>Goal for {name} at {speed}.</source>
        <translation>Tor für {name} mit {speed}.</translation>
    </message>
    <message>
        <source>Goal for {name} at {speed}: {red}–{blue}.</source>
        <translation>Tor für {name} mit {speed}: {red}:{blue}.</translation>
    </message>
    <message>
        <source>Goal mouth</source>
        <translation>Torbreite</translation>
    </message>
    <message>
        <source>Goal-tending by {name}</source>
        <translation>Torabwehr mit der Hand von {name}</translation>
    </message>
    <message>
        <source>Goals a game</source>
        <translation>Tore pro Spiel</translation>
    </message>
    <message>
        <source>Goals to win</source>
        <translation>Tore zum Sieg</translation>
    </message>
    <message>
        <source>Gold Standard Games, at second hand.</source>
        <translation>Gold Standard Games, aus zweiter Hand.</translation>
    </message>
    <message>
        <source>Great American Recreation&apos;s 8 ft table, at second hand.</source>
        <translation>Der 8-ft-Tisch von Great American Recreation, aus zweiter Hand.</translation>
    </message>
    <message>
        <source>Hole diameter</source>
        <translation>Lochdurchmesser</translation>
    </message>
    <message>
        <source>Hole spacing</source>
        <translation>Lochabstand</translation>
    </message>
    <message>
        <source>How far a person&apos;s mallet can go into the other half, so that the foul can happen.</source>
        <translation>Wie weit der Schläger eines Menschen in die andere Hälfte reicht, damit das Foul möglich ist.</translation>
    </message>
    <message>
        <source>How far the mallets must stay from the puck until it is released.</source>
        <translation>Wie weit die Schläger bis zur Freigabe vom Puck entfernt bleiben müssen.</translation>
    </message>
    <message>
        <source>How many each player may take in a game. One more is a matter of conduct.</source>
        <translation>Wie viele jeder pro Spiel nehmen darf. Eine weitere gilt als Unsportlichkeit.</translation>
    </message>
    <message>
        <source>How many games make the match.</source>
        <translation>Aus wie vielen Spielen das Match besteht.</translation>
    </message>
    <message>
        <source>In a face-off, stay {gap} from the puck and off the centreline until the puck is released, 1 to 4 s after the ready call (III.1–III.3).</source>
        <translation>Halte beim Bully {gap} Abstand zum Puck und bleib von der Mittellinie weg, bis der Puck 1 bis 4 s nach dem Ruf „Fertig“ freigegeben wird (III.1–III.3).</translation>
    </message>
    <message>
        <source>In a match the puck is struck with a mallet.</source>
        <translation>Im Match wird der Puck mit dem Schläger gespielt.</translation>
    </message>
    <message>
        <source>It slows a bank shot along the rail, and spins the puck. Tracks of a real puck suggest about 0.17.</source>
        <translation>Sie bremst einen Bandenschuss längs der Bande und gibt dem Puck Drall. Spuren eines echten Pucks deuten auf etwa 0,17.</translation>
    </message>
    <message>
        <source>Jumping speed</source>
        <translation>Absprungtempo</translation>
    </message>
    <message>
        <source>Length of a time-out</source>
        <translation>Dauer einer Auszeit</translation>
    </message>
    <message>
        <source>Mallet diameter</source>
        <translation>Schlägerdurchmesser</translation>
    </message>
    <message>
        <source>Mallet friction</source>
        <translation>Schlägerreibung</translation>
    </message>
    <message>
        <source>Mallet lost by {name}</source>
        <translation>Schlägerverlust von {name}</translation>
    </message>
    <message>
        <source>Mallet mass</source>
        <translation>Schlägermasse</translation>
    </message>
    <message>
        <source>Mallet restitution</source>
        <translation>Stoßzahl des Schlägers</translation>
    </message>
    <message>
        <source>Mallets</source>
        <translation>Schläger</translation>
    </message>
    <message>
        <source>Meeting the puck with a tilted mallet is topping (I.8).</source>
        <translation>Den Puck mit gekipptem Schläger zu treffen ist Topping (I.8).</translation>
    </message>
    <message>
        <source>Misconduct by {name}</source>
        <translation>Unsportlichkeit von {name}</translation>
    </message>
    <message>
        <source>Misconduct costs a warning, then a foul, a technical foul, the game and the match (VII.1).</source>
        <translation>Auf Unsportlichkeit folgt erst eine Verwarnung, dann ein Foul, ein technisches Foul, der Spielverlust und der Matchverlust (VII.1).</translation>
    </message>
    <message>
        <source>No goal: {name} fouled first.</source>
        <translation>Kein Tor: {name} hat vorher gefoult.</translation>
    </message>
    <message>
        <source>Nobody plays the puck on the centreline. By a house rule, it is faced off again.</source>
        <translation>Niemand spielt den Puck auf der Mittellinie. Nach Hausregel gibt es ein neues Bully.</translation>
    </message>
    <message>
        <source>One false start too many by {name}. {other} gets the puck.</source>
        <translation>Ein Fehlstart zu viel von {name}. {other} bekommt den Puck.</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Ein Spiel</translation>
    </message>
    <message>
        <source>Only the puck may be placed by hand, and only before a serve (I.5).</source>
        <translation>Nur der Puck darf von Hand platziert werden, und nur vor einem Anspiel (I.5).</translation>
    </message>
    <message>
        <source>Palming (I.13), a second mallet (I.6) and a lost mallet (VI.7) are fouls. Goal-tending by hand is a technical foul, which gives one free shot at the open goal.</source>
        <translation>Handspiel (I.13), ein zweiter Schläger (I.6) und ein verlorener Schläger (VI.7) sind Fouls. Torabwehr mit der Hand ist ein technisches Foul und gibt einen Freischuss aufs leere Tor.</translation>
    </message>
    <message>
        <source>Palming by {name}</source>
        <translation>Handspiel von {name}</translation>
    </message>
    <message>
        <source>Pausing the program is always free.</source>
        <translation>Das Programm darfst du jederzeit pausieren.</translation>
    </message>
    <message>
        <source>Place the puck wholly in the server&apos;s own half (I.5).</source>
        <translation>Platziere den Puck ganz in der Hälfte der anspielenden Seite (I.5).</translation>
    </message>
    <message>
        <source>Play on after a foul</source>
        <translation>Vorteil nach Foul</translation>
    </message>
    <message>
        <source>Possession</source>
        <translation>Puckbesitz</translation>
    </message>
    <message>
        <source>Possession clock</source>
        <translation>Puckbesitzzeit</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Puck</source>
        <translation>Puck</translation>
    </message>
    <message>
        <source>Puck diameter</source>
        <translation>Puckdurchmesser</translation>
    </message>
    <message>
        <source>Puck left on the centreline</source>
        <translation>Puck ruht auf der Mittellinie</translation>
    </message>
    <message>
        <source>Puck mass</source>
        <translation>Puckmasse</translation>
    </message>
    <message>
        <source>Puck thickness</source>
        <translation>Puckdicke</translation>
    </message>
    <message>
        <source>Rail friction</source>
        <translation>Bandenreibung</translation>
    </message>
    <message>
        <source>Rail restitution</source>
        <translation>Stoßzahl der Bande</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Banden</translation>
    </message>
    <message>
        <source>Reach past the centreline</source>
        <translation>Reichweite über die Mitte</translation>
    </message>
    <message>
        <source>Ready… strike when the ring goes</source>
        <translation>Fertig … schlag zu, sobald der Ring verschwindet</translation>
    </message>
    <message>
        <source>Rim drag coefficient</source>
        <translation>cw-Wert des Rands</translation>
    </message>
    <message>
        <source>Rule II.B.1 allows a mallet of less than 4 1/16 in and at most 6 oz.</source>
        <translation>Regel II.B.1 erlaubt Schläger unter 4 1/16 in und bis 6 oz.</translation>
    </message>
    <message>
        <source>Rule II.B.1 allows less than 4 1/16 in.</source>
        <translation>Regel II.B.1 erlaubt weniger als 4 1/16 in.</translation>
    </message>
    <message>
        <source>Rule II.B.1 allows up to 6 oz.</source>
        <translation>Regel II.B.1 erlaubt bis zu 6 oz.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Paraden</translation>
    </message>
    <message>
        <source>Second mallet used by {name}</source>
        <translation>Zweiter Schläger bei {name}</translation>
    </message>
    <message>
        <source>Send the puck back across the centreline within {time} (I.10).</source>
        <translation>Spiel den Puck innerhalb von {time} über die Mittellinie zurück (I.10).</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>Anspiel</translation>
    </message>
    <message>
        <source>Sets {red}–{blue}</source>
        <translation>Sätze {red}:{blue}</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>Shots a game</source>
        <translation>Schüsse pro Spiel</translation>
    </message>
    <message>
        <source>Shots on target</source>
        <translation>Schüsse aufs Tor</translation>
    </message>
    <message>
        <source>Side view, gap × {times}</source>
        <translation>Seitenansicht, Spalt × {times}</translation>
    </message>
    <message>
        <source>Side view, true scale</source>
        <translation>Seitenansicht, maßstabsgetreu</translation>
    </message>
    <message>
        <source>Sliding friction</source>
        <translation>Gleitreibung</translation>
    </message>
    <message>
        <source>Spin decay</source>
        <translation>Drallverlust</translation>
    </message>
    <message>
        <source>Stopping speed</source>
        <translation>Mindesttempo</translation>
    </message>
    <message>
        <source>Stops a person&apos;s mallet where the computer stops its own, so that it cannot foul at the centreline.</source>
        <translation>Stoppt den Schläger eines Menschen dort, wo auch der Computer seinen stoppt, sodass an der Mittellinie kein Foul passiert.</translation>
    </message>
    <message>
        <source>Straight shots that scored</source>
        <translation>Direkte Treffer</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Table length</source>
        <translation>Tischlänge</translation>
    </message>
    <message>
        <source>Table width</source>
        <translation>Tischbreite</translation>
    </message>
    <message>
        <source>Technical foul by {name}: goal-tending by hand.</source>
        <translation>Technisches Foul von {name}: Torabwehr mit der Hand.</translation>
    </message>
    <message>
        <source>Technical foul by {name}: misconduct for the third time.</source>
        <translation>Technisches Foul von {name}: dritte Unsportlichkeit.</translation>
    </message>
    <message>
        <source>That call must name a side.</source>
        <translation>Diese Entscheidung muss eine Seite nennen.</translation>
    </message>
    <message>
        <source>The Referee menu calls the fouls that a mouse cannot commit. Pausing is always free.</source>
        <translation>Fouls, die mit der Maus nicht möglich sind, ahndest du im Menü „Schiedsrichter“. Pausieren darfst du jederzeit.</translation>
    </message>
    <message>
        <source>The Robot Air Hockey Challenge&apos;s baseline, fitted on a smaller table.</source>
        <translation>Der Ausgangswert der Robot Air Hockey Challenge, ermittelt an einem kleineren Tisch.</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>Der Angreifer</translation>
    </message>
    <message>
        <source>The coefficient of friction when the blower is too weak to lift the puck.</source>
        <translation>Die Reibungszahl, wenn das Gebläse zu schwach ist, um den Puck anzuheben.</translation>
    </message>
    <message>
        <source>The defender</source>
        <translation>Der Verteidiger</translation>
    </message>
    <message>
        <source>The face-off&apos;s winner serves first in games 3, 5 and 7, and its loser in the others.</source>
        <translation>Wer das Bully gewinnt, hat in den Spielen 3, 5 und 7 das erste Anspiel, wer es verliert, in den übrigen.</translation>
    </message>
    <message>
        <source>The first side to score this many wins the game. A new target is tested at the next goal.</source>
        <translation>Wer zuerst so viele Tore erzielt, gewinnt das Spiel. Ein neues Ziel wird beim nächsten Tor geprüft.</translation>
    </message>
    <message numerus="yes">
        <source>The first to %n sets wins the match.</source>
        <comment>The first to %n set wins the match.</comment>
        <translation>
            <numerusform>Wer zuerst %n Satz holt, gewinnt das Match.</numerusform>
            <numerusform>Wer zuerst %n Sätze holt, gewinnt das Match.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first to {target} wins the game (I.1). Own goals count.</source>
        <translation>Wer zuerst {target} erreicht, gewinnt das Spiel (I.1). Eigentore zählen.</translation>
    </message>
    <message>
        <source>The foul is waved off if the offender concedes a goal in this time.</source>
        <translation>Kassiert die foulende Seite in dieser Zeit ein Tor, entfällt das Foul.</translation>
    </message>
    <message>
        <source>The free shot missed. By a house rule play goes on, and {name} may defend.</source>
        <translation>Der Freischuss ging daneben. Nach Hausregel geht es weiter, und {name} darf verteidigen.</translation>
    </message>
    <message>
        <source>The holes lie on a square grid of this pitch.</source>
        <translation>Die Löcher liegen in einem quadratischen Raster mit diesem Abstand.</translation>
    </message>
    <message>
        <source>The mass and thickness stay as they are, so a smaller puck needs more pressure to float.</source>
        <translation>Masse und Dicke bleiben gleich, daher braucht ein kleinerer Puck mehr Druck zum Schweben.</translation>
    </message>
    <message>
        <source>The match has already begun.</source>
        <translation>Das Match hat schon begonnen.</translation>
    </message>
    <message>
        <source>The match is over. Start a new one, or play on from an earlier moment.</source>
        <translation>Das Match ist vorbei. Starte ein neues oder spiel ab einem früheren Moment weiter.</translation>
    </message>
    <message>
        <source>The mean of 0.2125 /s along and 0.2562 /s across the Robot Air Hockey Challenge&apos;s table.</source>
        <translation>Das Mittel aus 0,2125 /s längs und 0,2562 /s quer auf dem Tisch der Robot Air Hockey Challenge.</translation>
    </message>
    <message>
        <source>The part of a player&apos;s arm that joins in a strike. With the mallet it makes 1.34 kg.</source>
        <translation>Der Teil des Arms, der beim Schlag mitwirkt. Mit dem Schläger ergibt das 1,34 kg.</translation>
    </message>
    <message>
        <source>The players change ends</source>
        <translation>Seitenwechsel</translation>
    </message>
    <message>
        <source>The players change ends.</source>
        <translation>Seitenwechsel.</translation>
    </message>
    <message>
        <source>The pressure under the table. More lifts the puck higher, and it glides further; too little, and it slides.</source>
        <translation>Der Druck unter dem Tisch. Mehr Druck hebt den Puck höher, und er gleitet weiter; bei zu wenig rutscht er.</translation>
    </message>
    <message>
        <source>The puck is in play.</source>
        <translation>Der Puck ist im Spiel.</translation>
    </message>
    <message>
        <source>The puck is launched at {speed}.</source>
        <translation>Der Puck startet mit {speed}.</translation>
    </message>
    <message>
        <source>The puck left the table from the face-off, which is taken again.</source>
        <translation>Der Puck ist beim Bully vom Tisch geflogen; es wird wiederholt.</translation>
    </message>
    <message>
        <source>The puck meets a rail at {speed}, and leaves the table.</source>
        <translation>Der Puck trifft mit {speed} auf die Bande und fliegt vom Tisch.</translation>
    </message>
    <message>
        <source>The puck slides: it needs more than {pressure} to float.</source>
        <translation>Der Puck rutscht: Zum Schweben braucht er mehr als {pressure}.</translation>
    </message>
    <message>
        <source>The rate at which a floating puck loses speed. It is scaled by one over the air gap, which is a modelling choice: shear in the film explains only 5 % of it.</source>
        <translation>Die Rate, mit der ein schwebender Puck an Tempo verliert. Sie wird mit dem Kehrwert des Luftspalts skaliert. Das ist eine Modellannahme: Die Scherung im Luftfilm erklärt nur 5 % davon.</translation>
    </message>
    <message>
        <source>The rate at which the puck loses spin.</source>
        <translation>Die Rate, mit der der Puck an Drall verliert.</translation>
    </message>
    <message>
        <source>The rulebook names nobody. Many players give the puck to the defender.</source>
        <translation>Die Regeln nennen niemanden. Viele geben den Puck dem Verteidiger.</translation>
    </message>
    <message>
        <source>The share of an ideal jet&apos;s flow that a real hole passes.</source>
        <translation>Der Anteil eines idealen Luftstrahls, den ein echtes Loch durchlässt.</translation>
    </message>
    <message>
        <source>The share of its closing speed with which the puck leaves a mallet.</source>
        <translation>Der Anteil des Aufpralltempos, mit dem der Puck den Schläger verlässt.</translation>
    </message>
    <message>
        <source>The share of its speed towards a rail that the puck comes back with.</source>
        <translation>Der Anteil seines Tempos zur Bande hin, mit dem der Puck zurückkommt.</translation>
    </message>
    <message>
        <source>The time to send the puck back across the centreline.</source>
        <translation>Die Zeit, um den Puck über die Mittellinie zurückzuspielen.</translation>
    </message>
    <message>
        <source>The value in the Robot Air Hockey Challenge&apos;s simulator; not a measurement.</source>
        <translation>Der Wert aus dem Simulator der Robot Air Hockey Challenge; keine Messung.</translation>
    </message>
    <message>
        <source>Their speed (m/s)</source>
        <translation>Deren Tempo (m/s)</translation>
    </message>
    <message>
        <source>There is no referee in practice.</source>
        <translation>Im Training gibt es keinen Schiedsrichter.</translation>
    </message>
    <message>
        <source>There is no time-out to end.</source>
        <translation>Es läuft keine Auszeit.</translation>
    </message>
    <message>
        <source>There is one puck, and one mallet a side.</source>
        <translation>Es gibt einen Puck und je Seite einen Schläger.</translation>
    </message>
    <message>
        <source>Three mallet diameters, as in Brunswick&apos;s patent.</source>
        <translation>Drei Schlägerdurchmesser, wie im Patent von Brunswick.</translation>
    </message>
    <message>
        <source>Time to serve</source>
        <translation>Zeit fürs Anspiel</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>Auszeit</translation>
    </message>
    <message>
        <source>Time-out for {name}</source>
        <translation>Auszeit für {name}</translation>
    </message>
    <message>
        <source>Time-out for {name}.</source>
        <translation>Auszeit für {name}.</translation>
    </message>
    <message>
        <source>Time-outs</source>
        <translation>Auszeiten</translation>
    </message>
    <message>
        <source>Time-outs and conduct</source>
        <translation>Auszeiten und Verhalten</translation>
    </message>
    <message>
        <source>Time-outs for each player in a game: {count}, of {time}, in possession or with the puck dead (IV.3). One more is misconduct (IV.4).</source>
        <translation>Auszeiten je Spieler und Spiel: {count} zu je {time}, bei Puckbesitz oder ruhendem Spiel (IV.3). Eine weitere gilt als Unsportlichkeit (IV.4).</translation>
    </message>
    <message>
        <source>Top mallet speed</source>
        <translation>Max. Schlägertempo</translation>
    </message>
    <message>
        <source>USAA Challenge Match Rules, 3.1.</source>
        <translation>USAA Challenge Match Rules, 3.1.</translation>
    </message>
    <message>
        <source>USAA Rules of Play, {rule}.</source>
        <translation>USAA Rules of Play, {rule}.</translation>
    </message>
    <message>
        <source>Where each shot was struck; red attacks to the right. A disc scored, along its line (dashed for a bank). A large ring was on target, and a small one wide. Click a disc to review its goal.</source>
        <translation>Wo jeder Schuss abgegeben wurde; Rot greift nach rechts an. Eine Scheibe war ein Tor, entlang ihrer Linie (gestrichelt über Bande). Ein großer Ring ging aufs Tor, ein kleiner daneben. Klick auf eine Scheibe, um ihr Tor anzusehen.</translation>
    </message>
    <message>
        <source>Who gets a puck that leaves the table after a plain block.</source>
        <translation>Wer den Puck bekommt, wenn er nach einem reinen Block vom Tisch fliegt.</translation>
    </message>
    <message>
        <source>Whoever concedes serves, may place the puck by hand, and has {time} (I.4, I.5).</source>
        <translation>Wer ein Tor kassiert, hat Anspiel, darf den Puck von Hand platzieren und hat {time} Zeit (I.4, I.5).</translation>
    </message>
    <message>
        <source>Wider holes feed more air under the puck, and ask more of the blower.</source>
        <translation>Größere Löcher bringen mehr Luft unter den Puck und fordern das Gebläse stärker.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>holes drawn × {times}</source>
        <translation>Löcher × {times} vergrößert</translation>
    </message>
    <message>
        <source>must be more than puck.diameter, {least}, and at most table.width, {most}</source>
        <translation>der Wert muss größer sein als puck.diameter ({least}) und darf table.width ({most}) nicht überschreiten</translation>
    </message>
    <message>
        <source>puck is missing. It must be an object with at least x and y</source>
        <translation>puck fehlt. Erwartet wird ein Objekt mit mindestens x und y</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>rutscht</translation>
    </message>
    <message>
        <source>the holes would pass {flow} and the blower delivers {delivery}: with them it must be below {most}</source>
        <translation>die Löcher ließen {flow} durch, und das Gebläse liefert {delivery}: Mit ihnen muss der Wert unter {most} liegen</translation>
    </message>
    <message>
        <source>the puck must float at {pressure}: with this puck.mass it must be wider than {least}</source>
        <translation>der Puck muss bei {pressure} schweben: Mit dieser puck.mass muss er breiter sein als {least}</translation>
    </message>
    <message>
        <source>this puck and mallet need at least {least} to play in</source>
        <translation>dieser Puck und dieser Schläger brauchen mindestens {least} Platz</translation>
    </message>
    <message>
        <source>{key} is {value}, but {reason}</source>
        <translation>{key} ist {value}, aber {reason}</translation>
    </message>
    <message>
        <source>{key} is {value}, which puts the puck {depth} into a rail. Its centre must be {radius} from every rail and post</source>
        <translation>{key} ist {value}; damit steckt der Puck {depth} tief in einer Bande. Seine Mitte muss {radius} Abstand zu allen Banden und Pfosten haben</translation>
    </message>
    <message>
        <source>{level} · {style}</source>
        <translation>{level} · {style}</translation>
    </message>
    <message>
        <source>{level}, reacts in {time}</source>
        <translation>{level}, reagiert in {time}</translation>
    </message>
    <message>
        <source>{name} conceded, so the foul is waved off.</source>
        <translation>{name} hat ein Tor kassiert, das Foul entfällt.</translation>
    </message>
    <message>
        <source>{name} forfeits the game: misconduct for the fourth time.</source>
        <translation>{name} verliert das Spiel: vierte Unsportlichkeit.</translation>
    </message>
    <message>
        <source>{name} forfeits the match: misconduct for the fifth time.</source>
        <translation>{name} verliert das Match: fünfte Unsportlichkeit.</translation>
    </message>
    <message>
        <source>{name} has a free shot at the open goal.</source>
        <translation>{name} hat einen Freischuss aufs leere Tor.</translation>
    </message>
    <message>
        <source>{name} has no time-out left, and asking for one is misconduct.</source>
        <translation>{name} hat keine Auszeit mehr; trotzdem eine zu verlangen ist unsportlich.</translation>
    </message>
    <message>
        <source>{name} has not served, so the possession clock starts.</source>
        <translation>{name} hat nicht angespielt, also läuft die Puckbesitzzeit.</translation>
    </message>
    <message>
        <source>{name} is not a call in air hockey. The calls are {calls}.</source>
        <translation>{name} ist im Airhockey keine Entscheidung. Möglich sind {calls}.</translation>
    </message>
    <message>
        <source>{name} is warned for misconduct.</source>
        <translation>{name} wird wegen Unsportlichkeit verwarnt.</translation>
    </message>
    <message>
        <source>{name} serves.</source>
        <translation>{name} hat Anspiel.</translation>
    </message>
    <message>
        <source>{name} to serve: strike the puck, or click to place it first</source>
        <translation>{name} hat Anspiel: Schlag den Puck oder platziere ihn erst per Klick</translation>
    </message>
    <message>
        <source>{name} wins the face-off.</source>
        <translation>{name} gewinnt das Bully.</translation>
    </message>
    <message>
        <source>{name} wins the game, {won}–{lost}.</source>
        <translation>{name} gewinnt das Spiel mit {won}:{lost}.</translation>
    </message>
    <message>
        <source>{name} wins the match.</source>
        <translation>{name} gewinnt das Match.</translation>
    </message>
    <message>
        <source>{name} wins the set by {won} games to {lost}.</source>
        <translation>{name} gewinnt den Satz mit {won}:{lost} Spielen.</translation>
    </message>
    <message>
        <source>{name}&apos;s mallet</source>
        <translation>Schläger von {name}</translation>
    </message>
</context>
<context>
    <name>AirHockeyHelp</name>
    <message>
        <source>A hard shot arrives before anyone can react, so attack is hiding the shot. Keep the puck moving in a drift, and play every shot from one wind-up. A cross goes straight to the far corner, and a cut, struck off centre, to the other. An under is a bank that passes behind the defender&apos;s mallet, and an over passes in front. A time delay is a pause between the wind-up and the shot.</source>
        <translation>Ein harter Schuss ist da, bevor jemand reagieren kann; angreifen heißt also, den Schuss zu verbergen. Halte den Puck in Bewegung und spiel jeden Schuss aus demselben Ausholen. Ein Cross geht gerade in die ferne Ecke, ein Cut, seitlich getroffen, in die andere. Ein Under geht über Bande hinter dem Schläger des Verteidigers vorbei, ein Over davor. Eine Verzögerung ist eine Pause zwischen Ausholen und Schuss.</translation>
    </message>
    <message>
        <source>A rail takes some of the puck&apos;s speed, and its friction gives spin. A very hard hit on a rail sends the puck off the table. A mallet chases your pointer with a top speed, so a slow hand gives a soft touch.</source>
        <translation>Die Bande nimmt dem Puck etwas Tempo, und ihre Reibung gibt ihm Drall. Bei einem sehr harten Bandentreffer fliegt er vom Tisch. Der Schläger folgt deiner Maus bis zu einem Höchsttempo; eine langsame Hand spielt also weich.</translation>
    </message>
    <message>
        <source>About air hockey</source>
        <translation>Über Airhockey</translation>
    </message>
    <message>
        <source>Air from the holes lifts the puck on a film a fraction of a millimetre thick. More pressure lifts it higher, and it glides further. With too little it lands and slides.</source>
        <translation>Die Luft aus den Löchern trägt den Puck auf einem Film, der nur Bruchteile eines Millimeters dick ist. Mehr Druck hebt ihn höher, und er gleitet weiter. Bei zu wenig setzt er auf und rutscht.</translation>
    </message>
    <message>
        <source>Bringing a tilted mallet down on the puck is topping, a foul (I.8) that gives the other side the puck. To stop the puck legally, draw the mallet back as it arrives.</source>
        <translation>Einen gekippten Schläger auf den Puck zu setzen ist Topping, ein Foul (I.8), das der Gegenseite den Puck gibt. Um den Puck regelgerecht zu stoppen, zieh den Schläger zurück, wenn er ankommt.</translation>
    </message>
    <message>
        <source>Engineers at Brunswick developed the game from 1969 to 1972. The holes and the goal of this table follow that company&apos;s patents, and its rules are the USAA&apos;s of 2020.</source>
        <translation>Ingenieure bei Brunswick entwickelten das Spiel von 1969 bis 1972. Löcher und Tor dieses Tisches folgen den Patenten der Firma, und seine Regeln sind die der USAA von 2020.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>How far to trust it</source>
        <translation>Wie verlässlich das ist</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Physics of the puck</source>
        <translation>Physik des Pucks</translation>
    </message>
    <message>
        <source>Rails and mallets</source>
        <translation>Banden und Schläger</translation>
    </message>
    <message>
        <source>Rule numbers</source>
        <translation>Regelnummern</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Stand about 8 inches out, where one mallet covers both corners, and shift with the puck. For a bank, pull back to the corner of the goal on that rail&apos;s side. Click a goal in the referee&apos;s log to see why it went in.</source>
        <translation>Steh etwa 8 Zoll vor dem Tor, wo ein Schläger beide Ecken deckt, und geh mit dem Puck mit. Bei einem Bandenschuss zieh zur Torecke auf der Seite dieser Bande zurück. Klick im Schiedsrichterprotokoll auf ein Tor, um zu sehen, warum es fiel.</translation>
    </message>
    <message>
        <source>Strike the puck into the far goal, and keep it out of yours. A computer opponent sees the puck and your mallet one reaction time late, and judges a bank shot worse than a straight one. The champion&apos;s 90 ms is faster than any person: a world champion puts the limit at 120 ms.</source>
        <translation>Schieß den Puck ins ferne Tor und halte ihn aus deinem heraus. Der Computer sieht den Puck und deinen Schläger um seine Reaktionszeit verspätet und schätzt Bandenschüsse schlechter ein als gerade. Die 90 ms des Champions sind schneller als jeder Mensch: Ein Weltmeister sieht die Grenze bei 120 ms.</translation>
    </message>
    <message>
        <source>The air cushion</source>
        <translation>Das Luftkissen</translation>
    </message>
    <message>
        <source>The air drag on the rim is a flat plate&apos;s, which is too high. The decay of spin comes from a simulator, not a measurement. Real goal mouths may be anywhere from 10.5 to 13.5 inches wide.</source>
        <translation>Der Luftwiderstand am Rand ist der einer flachen Platte und damit zu hoch. Der Drallverlust stammt aus einem Simulator, nicht aus einer Messung. Echte Tore können 10,5 bis 13,5 Zoll breit sein.</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Worum es geht</translation>
    </message>
    <message>
        <source>The model is flat, so the puck never flies, flips or bounces out of the goal. Officials, interference (IV.5), noise (VI.10) and one maker&apos;s rule on the face-off circle are not modelled.</source>
        <translation>Das Modell ist zweidimensional: Der Puck fliegt nie, überschlägt sich nicht und springt nicht aus dem Tor. Offizielle, Störungen (IV.5), Lärm (VI.10) und die Regel eines Herstellers zum Bullykreis sind nicht abgebildet.</translation>
    </message>
    <message>
        <source>The puck&apos;s drag is the mean of two rates measured on a smaller robot table, which may have been tilted. Shear in the film explains only 5 % of it: scaling all of it with the gap is a modelling choice.</source>
        <translation>Der Widerstand des Pucks ist das Mittel zweier Raten, gemessen auf einem kleineren Robotertisch, der schief gestanden haben kann. Die Scherung im Luftfilm erklärt nur 5 % davon: Alles mit dem Spalt zu skalieren ist eine Modellannahme.</translation>
    </message>
    <message>
        <source>The referee follows the rules of the United States Air Hockey Association (USAA): I.10 is section I, rule 10. Fouls that a pointer cannot commit, such as palming, are called from the Referee menu.</source>
        <translation>Der Schiedsrichter folgt den Regeln der United States Air Hockey Association (USAA): I.10 ist Abschnitt I, Regel 10. Fouls, die mit der Maus nicht möglich sind, etwa Handspiel, ahndest du im Menü „Schiedsrichter“.</translation>
    </message>
    <message>
        <source>The rulebook marks no area in front of the goal, so your mallet may stand anywhere in your half. Parking it in the goal does not close it: the mouth is three mallets wide, with room for the puck on each side.</source>
        <translation>Die Regeln kennen keinen Torraum, dein Schläger darf also überall in deiner Hälfte stehen. Ihn im Tor zu parken schließt es nicht: Es ist drei Schläger breit, und auf jeder Seite bleibt Platz für den Puck.</translation>
    </message>
    <message>
        <source>The triangle defence</source>
        <translation>Die Dreiecksverteidigung</translation>
    </message>
    <message>
        <source>Topping</source>
        <translation>Topping</translation>
    </message>
    <message>
        <source>Why there is no crease</source>
        <translation>Warum es keinen Torraum gibt</translation>
    </message>
</context>
<context>
    <name>Amendments</name>
    <message>
        <source>Now in force. {changes}.</source>
        <translation>Jetzt in Kraft. {changes}.</translation>
    </message>
    <message>
        <source>Regime changed. {changes}.</source>
        <translation>Regelwerk geändert. {changes}.</translation>
    </message>
    <message>
        <source>That regime is for another game. Start a new match to play it.</source>
        <translation>Dieses Regelwerk gehört zu einem anderen Spiel. Starte dafür ein neues Match.</translation>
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
        <translation>Das Match lässt sich nicht automatisch in {folder} speichern ({reason}). Es ist noch im Arbeitsspeicher: Schaff dort Platz oder leg es mit „Speichern unter“ woanders ab.</translation>
    </message>
</context>
<context>
    <name>AxisEditor</name>
    <message>
        <source>Nothing else</source>
        <translation>Nichts weiter</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Latest ruling</source>
        <translation>Letzte Entscheidung</translation>
    </message>
</context>
<context>
    <name>BannerController</name>
    <message>
        <source>Back to Live</source>
        <translation>Zurück zu Live</translation>
    </message>
    <message>
        <source>Choose with a button, or with the number keys.</source>
        <translation>Wähle per Schaltfläche oder mit den Zifferntasten.</translation>
    </message>
    <message>
        <source>Getting the engine ready. The first start takes longest.</source>
        <translation>Die Engine wird vorbereitet. Der erste Start dauert am längsten.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Scoresheet</source>
        <translation>Spielbericht</translation>
    </message>
    <message>
        <source>The match is over. Drag the timeline to go through it.</source>
        <translation>Das Match ist vorbei. Mit der Zeitleiste kannst du es durchgehen.</translation>
    </message>
    <message>
        <source>This is the replay.</source>
        <translation>Das ist die Wiederholung.</translation>
    </message>
</context>
<context>
    <name>Bots</name>
    <message>
        <source>The bot {name} cannot play: {cause}</source>
        <translation>Der Bot {name} kann nicht spielen: {cause}</translation>
    </message>
    <message>
        <source>a saved match never loads a bot. To play it again, choose it in New Match</source>
        <translation>ein gespeichertes Match lädt nie einen Bot. Um wieder gegen ihn zu spielen, wähle ihn unter „Neues Match“</translation>
    </message>
    <message>
        <source>act needs one action for each side that you play now: {needed}, and not {given}</source>
        <translation>act braucht eine Aktion für jede Seite, die du jetzt spielst: {needed}, nicht {given}</translation>
    </message>
    <message>
        <source>calling it raised {error}</source>
        <translation>sein Aufruf führte zu {error}</translation>
    </message>
    <message>
        <source>it gave no answer in {limit}</source>
        <translation>er hat in {limit} nicht geantwortet</translation>
    </message>
    <message>
        <source>it has no class with a method act(self, state)</source>
        <translation>sie enthält keine Klasse mit einer Methode act(self, state)</translation>
    </message>
    <message>
        <source>it is not Python: {reason}</source>
        <translation>sie ist kein Python: {reason}</translation>
    </message>
    <message>
        <source>it took more than {limit} to load</source>
        <translation>er hat mehr als {limit} zum Laden gebraucht</translation>
    </message>
    <message>
        <source>its process ended without an answer</source>
        <translation>sein Prozess endete ohne Antwort</translation>
    </message>
    <message>
        <source>line {line} of {file} raised {error}</source>
        <translation>Zeile {line} von {file} führte zu {error}</translation>
    </message>
    <message>
        <source>opponent is None, but must be a level, a strength or a bot. PettingZoo has both sides</source>
        <translation>opponent ist None, muss aber eine Stufe, eine Spielstärke oder ein Bot sein. PettingZoo bietet beide Seiten</translation>
    </message>
    <message>
        <source>regime is {name}, which belongs to the other game&apos;s environment</source>
        <translation>regime ist {name}, was zur Umgebung des anderen Spiels gehört</translation>
    </message>
    <message>
        <source>render_mode is {value}, but must be rgb_array or None</source>
        <translation>render_mode ist {value}, muss aber rgb_array oder None sein</translation>
    </message>
    <message>
        <source>the action is {value}, but in this game it must be a qtboard.{kind}</source>
        <translation>die Aktion ist {value}, muss in diesem Spiel aber ein qtboard.{kind} sein</translation>
    </message>
    <message>
        <source>the action must be an array of numbers from -1 to 1, with the shape {shape} and no NaN</source>
        <translation>die Aktion muss ein Array aus Zahlen von -1 bis 1 sein, mit der Form {shape} und ohne NaN</translation>
    </message>
    <message>
        <source>the match is over</source>
        <translation>das Match ist vorbei</translation>
    </message>
    <message>
        <source>{file} has no class or object {name} with a method act(self, state)</source>
        <translation>{file} enthält keine Klasse und kein Objekt {name} mit einer Methode act(self, state)</translation>
    </message>
    <message>
        <source>{key} is the class {name}, but must be an object of it: {name}()</source>
        <translation>{key} ist die Klasse {name}, muss aber ein Objekt davon sein: {name}()</translation>
    </message>
    <message>
        <source>{key} is {value}, but must be one of {levels}, a strength from 0 to 100, or an object with act(state)</source>
        <translation>{key} ist {value}, muss aber eine der Stufen {levels}, eine Spielstärke von 0 bis 100 oder ein Objekt mit act(state) sein</translation>
    </message>
    <message>
        <source>{side} is None, so play has nobody to ask. Give it a level or a bot, or call act</source>
        <translation>{side} ist None, also kann play niemanden fragen. Gib eine Stufe oder einen Bot an, oder rufe act auf</translation>
    </message>
</context>
<context>
    <name>CaptionOverlay</name>
    <message>
        <source>Getting the computer player ready, this once</source>
        <translation>Der Computergegner wird einmalig vorbereitet</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Setting up the table, this once</source>
        <translation>Der Tisch wird einmalig aufgebaut</translation>
    </message>
    <message>
        <source>{task}: step {done} of {total}</source>
        <translation>{task}: Schritt {done} von {total}</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>A blast is faster than {speed}.</source>
        <translation>Ein Gewaltstoß ist schneller als {speed}.</translation>
    </message>
    <message>
        <source>A corner is ahead of all others, even of a deeper hanger.</source>
        <translation>Ein Eckhänger geht allen anderen vor, auch einem Hänger, der weiter vorn liegt.</translation>
    </message>
    <message>
        <source>A corner, over the end and a side at once, is worth {value}.</source>
        <translation>Ein Eckhänger, der zugleich über Ende und Seite ragt, zählt {value}.</translation>
    </message>
    <message>
        <source>A cushion runs along each side, and stops {gap} from each end.</source>
        <translation>An beiden Seiten läuft eine Bande, die {gap} vor jedem Ende aufhört.</translation>
    </message>
    <message>
        <source>A good shot</source>
        <translation>Ein gültiger Stoß</translation>
    </message>
    <message>
        <source>A hanger that falls by itself is put back, and counts as deepest until it is struck.</source>
        <translation>Ein Hänger, der von selbst fällt, wird zurückgelegt und gilt als vorderster, bis er getroffen wird.</translation>
    </message>
    <message>
        <source>A hanger, over the far end however slightly, is worth {value}.</source>
        <translation>Ein Hänger, der auch nur knapp über das ferne Ende ragt, zählt {value}.</translation>
    </message>
    <message>
        <source>A shot must stop wholly past the centre line.</source>
        <translation>Ein Stoß muss ganz hinter der Mittellinie liegen bleiben.</translation>
    </message>
    <message>
        <source>A shot must stop wholly past the farther foul line.</source>
        <translation>Ein Stoß muss ganz hinter der fernen Foullinie liegen bleiben.</translation>
    </message>
    <message>
        <source>A shot must stop wholly past the nearer foul line.</source>
        <translation>Ein Stoß muss ganz hinter der nahen Foullinie liegen bleiben.</translation>
    </message>
    <message>
        <source>A shot that knocks an opponent off is removed, and all is put back as it was.</source>
        <translation>Ein Stoß, der einen Gegner abräumt, wird entfernt, und alles wird zurückgelegt.</translation>
    </message>
    <message>
        <source>After three such lags, a coin toss decides.</source>
        <translation>Nach drei solchen Versuchen entscheidet ein Münzwurf.</translation>
    </message>
    <message>
        <source>All that a shot with no bank moved is put back.</source>
        <translation>Alles, was ein Stoß ohne Bande bewegt hat, wird zurückgelegt.</translation>
    </message>
    <message>
        <source>Anywhere in play is worth {value}.</source>
        <translation>Alles im Spiel zählt {value}.</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>Mittellinie</translation>
    </message>
    <message>
        <source>Change ends after each frame.</source>
        <translation>Nach jeder Runde wird das Tischende gewechselt.</translation>
    </message>
    <message>
        <source>Depths within {margin} of each other are level.</source>
        <translation>Was bis auf {margin} gleich weit liegt, gilt als gleichauf.</translation>
    </message>
    <message>
        <source>Do not blast at an empty plank, far harder than it takes to reach the end.</source>
        <translation>Kein Gewaltstoß auf die leere Bahn, also weit härter als nötig, um das Ende zu erreichen.</translation>
    </message>
    <message>
        <source>Do not spin a shot at more than about {turns} turns a second.</source>
        <translation>Gib einem Stoß nicht mehr Drall als etwa {turns} Umdrehungen pro Sekunde.</translation>
    </message>
    <message>
        <source>Each offence takes {points} off the score, but never below 0. The shot stands.</source>
        <translation>Jeder Verstoß senkt den Punktestand um {points}, aber nie unter 0. Der Stoß gilt.</translation>
    </message>
    <message>
        <source>Each side adds up all that it has in play.</source>
        <translation>Jede Seite zählt alles zusammen, was sie im Spiel hat.</translation>
    </message>
    <message>
        <source>Each side in turn has the empty plank to itself, shoots {count}, and is scored alone.</source>
        <translation>Jede Seite hat nacheinander die leere Bahn für sich, stößt {count}-mal und wird einzeln gewertet.</translation>
    </message>
    <message>
        <source>Every shot must also touch a cushion, or it is dead.</source>
        <translation>Jeder Stoß muss außerdem eine Bande berühren, sonst ist er ungültig.</translation>
    </message>
    <message>
        <source>Foul line</source>
        <translation>Foullinie</translation>
    </message>
    <message>
        <source>In a frame the sides shoot in turn, {count} each. The last shot is the hammer.</source>
        <translation>In einer Runde stoßen die Seiten abwechselnd, je {count}-mal. Der letzte Stoß ist der Hammer.</translation>
    </message>
    <message>
        <source>In an end the sides shoot in turn, {count} each. The last shot is the hammer.</source>
        <translation>In einem End stoßen die Seiten abwechselnd, je {count}-mal. Der letzte Stoß ist der Hammer.</translation>
    </message>
    <message>
        <source>It must lead by {lead}, or play goes on.</source>
        <translation>Der Vorsprung muss mindestens {lead} betragen, sonst geht es weiter.</translation>
    </message>
    <message>
        <source>Let go before</source>
        <translation>Davor loslassen</translation>
    </message>
    <message>
        <source>Let go wholly behind the line {distance} from your end, or the shot is lost.</source>
        <translation>Lass ganz vor der Linie los, die {distance} von deinem Ende liegt, sonst verfällt der Stoß.</translation>
    </message>
    <message>
        <source>Nothing counts unless one of them is worth {value} or more.</source>
        <translation>Gewertet wird nur, wenn einer davon mindestens {value} zählt.</translation>
    </message>
    <message>
        <source>One that is short is taken off, and what it struck stays moved.</source>
        <translation>Was zu kurz bleibt, wird entfernt; was davon getroffen wurde, bleibt verschoben.</translation>
    </message>
    <message>
        <source>Only one side scores: it adds up its rocks that are ahead of every opposing rock.</source>
        <translation>Nur eine Seite punktet: Sie zählt ihre Steine zusammen, die weiter vorn liegen als alle gegnerischen.</translation>
    </message>
    <message>
        <source>Only one side scores: it adds up its weights that are ahead of every opposing weight.</source>
        <translation>Nur eine Seite punktet: Sie zählt ihre Pucks zusammen, die weiter vorn liegen als alle gegnerischen.</translation>
    </message>
    <message>
        <source>Partners stay at opposite ends of the table, so each plays every other time.</source>
        <translation>Die Partner bleiben an entgegengesetzten Tischenden und spielen so jedes zweite Mal.</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Strafen</translation>
    </message>
    <message>
        <source>Play each end back the other way.</source>
        <translation>Jedes End wird in die Gegenrichtung gespielt.</translation>
    </message>
    <message>
        <source>Red&apos;s weigh {red} each, and Blue&apos;s {blue}.</source>
        <translation>Die von Rot wiegen je {red}, die von Blau {blue}.</translation>
    </message>
    <message>
        <source>Shoot from the left. Each line is measured from the end closest to it. Not to scale.</source>
        <translation>Gestoßen wird von links. Jede Linie ist vom nächstgelegenen Ende aus gemessen. Nicht maßstäblich.</translation>
    </message>
    <message>
        <source>Shoot within {time}.</source>
        <translation>Stoße innerhalb von {time}.</translation>
    </message>
    <message>
        <source>Short of the 1-line is worth 0.</source>
        <translation>Vor der 1er-Linie zählt 0.</translation>
    </message>
    <message>
        <source>Taking turns</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>The finish is exact: a count that overshoots scores nothing, but passes the hammer as if it had.</source>
        <translation>Das Ziel muss genau erreicht werden: Wer darüber hinauskommt, erhält keine Punkte, der Hammer wechselt aber, als hätten sie gezählt.</translation>
    </message>
    <message>
        <source>The match opens with a lag of one shot each, and the deeper one in play chooses who starts. Knocking the other off gives the choice away. A tie, or two misses, is shot again.</source>
        <translation>Das Match beginnt mit dem Ausstoßen: je ein Stoß, und wer weiter vorn im Spiel liegt, bestimmt, wer beginnt. Wer den anderen abräumt, verliert die Wahl. Bei Gleichstand oder zwei Fehlstößen wird wiederholt.</translation>
    </message>
    <message>
        <source>The most spin allowed is {spin}.</source>
        <translation>Erlaubt sind höchstens {spin} Drall.</translation>
    </message>
    <message>
        <source>The plank is {length} by {width}, and the rocks are {across} across.</source>
        <translation>Die Bahn misst {length} × {width}, die Steine haben {across} Durchmesser.</translation>
    </message>
    <message>
        <source>The plank is {length} by {width}, and the weights are {across} across.</source>
        <translation>Die Bahn misst {length} × {width}, die Pucks haben {across} Durchmesser.</translation>
    </message>
    <message>
        <source>The plank&apos;s crown is {crown}, its sway {sway}, its lean {lean} and its warp {warp}.</source>
        <translation>Die Bahn hat {crown} Wölbung, {sway} Durchhang, {lean} Neigung und {warp} Verzug.</translation>
    </message>
    <message>
        <source>The plank&apos;s shape is “{shape}”.</source>
        <translation>Die Bahnform ist „{shape}“.</translation>
    </message>
    <message>
        <source>The same side always shoots first.</source>
        <translation>Es beginnt immer dieselbe Seite.</translation>
    </message>
    <message>
        <source>The side that leads after end {frames} wins. A tie plays another.</source>
        <translation>Es gewinnt, wer nach End {frames} führt. Bei Gleichstand folgt ein weiteres.</translation>
    </message>
    <message>
        <source>The side that leads after frame {frames} wins. A tie plays another.</source>
        <translation>Es gewinnt, wer nach Runde {frames} führt. Bei Gleichstand folgt eine weitere.</translation>
    </message>
    <message>
        <source>The side that leads with {target} or more after a frame wins.</source>
        <translation>Es gewinnt, wer nach einer Runde mindestens {target} erreicht hat und führt.</translation>
    </message>
    <message>
        <source>The side that leads with {target} or more after an end wins.</source>
        <translation>Es gewinnt, wer nach einem End mindestens {target} erreicht hat und führt.</translation>
    </message>
    <message>
        <source>The side that leads with {target} or more after equal turns wins. A tie plays on.</source>
        <translation>Es gewinnt, wer nach gleich vielen Durchgängen mindestens {target} erreicht hat und führt. Bei Gleichstand geht es weiter.</translation>
    </message>
    <message>
        <source>The side that scored shoots first next time. If nobody did, the order is reversed.</source>
        <translation>Wer gepunktet hat, stößt beim nächsten Mal zuerst. Hat niemand gepunktet, wechselt die Reihenfolge.</translation>
    </message>
    <message>
        <source>The side that scored shoots second next time. If nobody did, the order is reversed.</source>
        <translation>Wer gepunktet hat, stößt beim nächsten Mal als Zweiter. Hat niemand gepunktet, wechselt die Reihenfolge.</translation>
    </message>
    <message>
        <source>The sides take turns to shoot first.</source>
        <translation>Die Seiten beginnen abwechselnd.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>The wax has a friction of {friction}.</source>
        <translation>Das Wachs hat eine Reibungszahl von {friction}.</translation>
    </message>
    <message>
        <source>The winner of a coin toss chooses who starts.</source>
        <translation>Wer den Münzwurf gewinnt, bestimmt, wer beginnt.</translation>
    </message>
    <message>
        <source>This is a {size} table.</source>
        <translation>Die Tischgröße ist {size}.</translation>
    </message>
    <message>
        <source>Touching a line counts for the band before it.</source>
        <translation>Was eine Linie berührt, zählt zur Zone davor.</translation>
    </message>
    <message>
        <source>Two opponents that are {level} are a dead heat: only those ahead of them score.</source>
        <translation>Liegen zwei Gegner {level}, ist das ein Gleichstand: Nur was weiter vorn liegt, punktet.</translation>
    </message>
    <message>
        <source>Two opponents that are {level} cancel each other, and the next ones score.</source>
        <translation>Liegen zwei Gegner {level}, heben sie sich auf, und die nächsten punkten.</translation>
    </message>
    <message>
        <source>What each is worth</source>
        <translation>Was wie viel zählt</translation>
    </message>
    <message>
        <source>Who scores</source>
        <translation>Wer punktet</translation>
    </message>
    <message>
        <source>Wholly past the {line}-line is worth {value}.</source>
        <translation>Ganz hinter der {line}er-Linie zählt {value}.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>too close to call by eye</source>
        <translation>nach Augenmaß gleichauf</translation>
    </message>
    <message>
        <source>within {margin} in depth</source>
        <translation>bis auf {margin} gleichauf</translation>
    </message>
    <message>
        <source>{distance}</source>
        <translation>{distance}</translation>
    </message>
    <message>
        <source>{side} has a head start of {points}.</source>
        <translation>{side} erhält eine Vorgabe von {points}.</translation>
    </message>
    <message>
        <source>{side} scores one point more in every zone.</source>
        <translation>{side} erhält in jeder Zone einen Punkt mehr.</translation>
    </message>
    <message>
        <source>{side} starts.</source>
        <translation>{side} beginnt.</translation>
    </message>
</context>
<context>
    <name>Channels</name>
    <message>
        <source>Acceleration on the path</source>
        <translation>Bahnbeschleunigung</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Momentum across</source>
        <translation>Impuls quer</translation>
    </message>
    <message>
        <source>Momentum along</source>
        <translation>Impuls längs</translation>
    </message>
    <message>
        <source>Position across</source>
        <translation>Position quer</translation>
    </message>
    <message>
        <source>Position along</source>
        <translation>Position längs</translation>
    </message>
    <message>
        <source>Sliding energy</source>
        <translation>Translationsenergie</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drall</translation>
    </message>
    <message>
        <source>Spinning energy</source>
        <translation>Rotationsenergie</translation>
    </message>
    <message>
        <source>Velocity across</source>
        <translation>Tempo quer</translation>
    </message>
    <message>
        <source>Velocity along</source>
        <translation>Tempo längs</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A click shows the shot on the table.</source>
        <translation>Ein Klick zeigt den Stoß auf dem Tisch.</translation>
    </message>
    <message>
        <source>Advice comes with the first shot.</source>
        <translation>Tipps gibt es ab dem ersten Stoß.</translation>
    </message>
    <message>
        <source>Best: {idea}, which works {odds} of the time.</source>
        <translation>Am besten: {idea}. Das gelingt zu {odds}.</translation>
    </message>
    <message>
        <source>Best: {idea}, with a chance of {odds} to win.</source>
        <translation>Am besten: {idea}, mit {odds} Siegchance.</translation>
    </message>
    <message>
        <source>Brighter is better.</source>
        <translation>Je heller, desto besser.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>Click a shot to see it, or ↻ to try it again.</source>
        <translation>Klick auf einen Stoß, um ihn zu sehen, oder auf ↻ für einen neuen Versuch.</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>No shot yet</source>
        <translation>Noch kein Stoß</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Points by which the best shot beats the one meant.</source>
        <translation>Um so viele Punkte ist der beste Stoß besser als der geplante.</translation>
    </message>
    <message>
        <source>Points lost in all.</source>
        <translation>Insgesamt vergebene Punkte.</translation>
    </message>
    <message>
        <source>Points lost in execution, by the hand&apos;s error. Below zero, it was lucky.</source>
        <translation>Punkte, die der Handfehler bei der Ausführung gekostet hat. Unter null war es Glück.</translation>
    </message>
    <message>
        <source>Refining…</source>
        <translation>Wird verfeinert…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Vorschlag {number}</translation>
    </message>
    <message>
        <source>The choice cost {choice} points, and luck gave {execution}.</source>
        <translation>Die Wahl kostete {choice} Punkte, das Glück brachte {execution}.</translation>
    </message>
    <message>
        <source>The choice cost {choice} points, and the execution {execution}.</source>
        <translation>Die Wahl kostete {choice} Punkte, die Ausführung {execution}.</translation>
    </message>
    <message>
        <source>The circled shot is worth {value} points on average.</source>
        <translation>Der eingekreiste Stoß ist im Mittel {value} Punkte wert.</translation>
    </message>
    <message>
        <source>The shot cost {points} points.</source>
        <translation>Der Stoß kostete {points} Punkte.</translation>
    </message>
    <message>
        <source>The shot did {points} points better than the best idea does on average.</source>
        <translation>Der Stoß brachte {points} Punkte mehr als die beste Idee im Mittel.</translation>
    </message>
    <message>
        <source>This shot is off the map.</source>
        <translation>Dieser Stoß liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>{idea}. It works {odds} of the time, and is worth {value} points on average.</source>
        <translation>{idea}. Das gelingt zu {odds} und ist im Mittel {value} Punkte wert.</translation>
    </message>
    <message>
        <source>{idea}. The chance to win is {win}, and the shot works {odds} of the time.</source>
        <translation>{idea}. Die Siegchance beträgt {win}, und der Stoß gelingt zu {odds}.</translation>
    </message>
    <message>
        <source>{name} lost {points} points here. Best: {idea}.</source>
        <translation>{name} hat hier {points} Punkte vergeben. Am besten: {idea}.</translation>
    </message>
    <message>
        <source>{name} to shoot: chances to win</source>
        <translation>{name} ist dran: Siegchancen</translation>
    </message>
    <message>
        <source>{name} to shoot: ideas, odds and points</source>
        <translation>{name} ist dran: Ideen, Chancen und Punkte</translation>
    </message>
    <message>
        <source>{name}&apos;s chances against an equal</source>
        <translation>{name}: Chancen gegen Gleichstarke</translation>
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
        <translation>{place}: {name}. Am besten: {idea}.</translation>
    </message>
    <message>
        <source>{points} is enough to win.</source>
        <translation>Zum Sieg nötig: {points}.</translation>
    </message>
    <message>
        <source>{side} {chance}</source>
        <translation>{side} {chance}</translation>
    </message>
    <message>
        <source>{speed}, aimed {angle}: {value} points. Click to line it up.</source>
        <translation>{speed}, Richtung {angle}: {value} Punkte. Ein Klick stellt den Stoß ein.</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>&amp;Review the Match</source>
        <translation>Match &amp;auswerten</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Tore</translation>
    </message>
    <message>
        <source>Match &amp;Figures</source>
        <translation>Match&amp;statistik</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>The coach&apos;s pages</source>
        <translation>Die Seiten des Coachs</translation>
    </message>
</context>
<context>
    <name>ComputerGamesDialog</name>
    <message>
        <source>&amp;Blue</source>
        <translation>&amp;Blau</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>S&amp;piele</translation>
    </message>
    <message>
        <source>&amp;Red</source>
        <translation>&amp;Rot</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Compare &amp;with</source>
        <translation>&amp;Vergleichen mit</translation>
    </message>
    <message>
        <source>Computer Games</source>
        <translation>Computer gegen Computer</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Spiele</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>On the table: {regime}</source>
        <translation>Auf dem Tisch: {regime}</translation>
    </message>
    <message>
        <source>R&amp;egime</source>
        <translation>R&amp;egelwerk</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Save as &amp;CSV…</source>
        <translation>Als &amp;CSV speichern…</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>Start&amp;wert</translation>
    </message>
    <message>
        <source>The games could not start: {reason}</source>
        <translation>Die Spiele konnten nicht starten: {reason}</translation>
    </message>
    <message>
        <source>The games stopped: {reason}.</source>
        <translation>Die Spiele wurden abgebrochen: {reason}.</translation>
    </message>
    <message>
        <source>The same seed plays the same games.</source>
        <translation>Derselbe Startwert ergibt dieselben Spiele.</translation>
    </message>
    <message>
        <source>Two computers play under the regime on the table. To see whether a house rule is fair, give both the same level, and compare it with the regime that it comes from.</source>
        <translation>Zwei Computer spielen nach dem Regelwerk auf dem Tisch. Um zu sehen, ob eine Hausregel fair ist, gib beiden dieselbe Stufe und vergleiche mit dem Regelwerk, von dem sie abstammt.</translation>
    </message>
    <message>
        <source>a working process ended</source>
        <translation>ein Arbeitsprozess wurde beendet</translation>
    </message>
    <message>
        <source>{regime} games</source>
        <translation>{regime} Spiele</translation>
    </message>
    <message>
        <source>{regime}, changed</source>
        <translation>{regime}, geändert</translation>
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
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy &amp;Details</source>
        <translation>&amp;Details kopieren</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Something went wrong inside qtboard. If you report it, please include the details below.</source>
        <translation>In qtboard ist etwas schiefgegangen. Wenn du den Fehler meldest, füge bitte die Details unten bei.</translation>
    </message>
    <message>
        <source>Unexpected Error</source>
        <translation>Unerwarteter Fehler</translation>
    </message>
    <message>
        <source>Your match could not be saved automatically. Try Save As in the Game menu before you quit.</source>
        <translation>Dein Match konnte nicht automatisch gespeichert werden. Versuch vor dem Beenden „Speichern unter“ im Menü „Spiel“.</translation>
    </message>
    <message>
        <source>Your match is saved. You can carry on, or restart qtboard and open it from the Game menu.</source>
        <translation>Dein Match ist gesichert. Du kannst weiterspielen oder qtboard neu starten und es im Menü „Spiel“ öffnen.</translation>
    </message>
</context>
<context>
    <name>CrashHandler</name>
    <message>
        <source>The same error happened again.</source>
        <translation>Derselbe Fehler ist erneut aufgetreten.</translation>
    </message>
</context>
<context>
    <name>DockTitleBar</name>
    <message>
        <source>Drag to move this panel. The View menu hides and shows it.</source>
        <translation>Zieh, um dieses Feld zu verschieben. Im Menü „Ansicht“ blendest du es ein und aus.</translation>
    </message>
</context>
<context>
    <name>DrillBar</name>
    <message>
        <source>Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Ask the Coach</source>
        <translation>Coach fragen</translation>
    </message>
    <message>
        <source>Drills…</source>
        <translation>Übungen…</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>{made} of {tries}</source>
        <translation>{made} von {tries}</translation>
    </message>
</context>
<context>
    <name>DrillController</name>
    <message>
        <source>Made it</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>No new mistakes were found in your latest matches. Play or open another.</source>
        <translation>In deinen letzten Matches gibt es keine neuen Fehler. Spiel oder öffne ein weiteres.</translation>
    </message>
    <message>
        <source>No position with one clearly best shot turned up under this regime. Try again.</source>
        <translation>Mit diesem Regelwerk fand sich keine Stellung mit einem klar besten Stoß. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>The coach is looking…</source>
        <translation>Der Coach sucht…</translation>
    </message>
    <message>
        <source>{made} of {tries}</source>
        <translation>{made} von {tries}</translation>
    </message>
    <message>
        <source>{regime} at {own}–{other}, {count} in hand</source>
        <translation>{regime} bei {own}–{other}, {count} in der Hand</translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message>
        <source>A costly shot from your latest matches, to play again. Each is offered once.</source>
        <translation>Ein teurer Stoß aus deinen letzten Matches, zum Wiederholen. Jeder wird einmal angeboten.</translation>
    </message>
    <message>
        <source>A position in {regime} where one shot is clearly best. You have three tries.</source>
        <translation>Eine Stellung in {regime}, in der ein Stoß klar der beste ist. Du hast drei Versuche.</translation>
    </message>
    <message>
        <source>A saved shot counts.</source>
        <translation>Auch ein gehaltener Schuss zählt.</translation>
    </message>
    <message>
        <source>Aim at their rock, and choose the cushion with a right-click.</source>
        <translation>Ziel auf den gegnerischen Stein und wähle die Bande mit einem Rechtsklick.</translation>
    </message>
    <message>
        <source>Aim for a green corner.</source>
        <translation>Ziele in eine grüne Ecke.</translation>
    </message>
    <message>
        <source>Bank off a cushion.</source>
        <translation>Spiel über eine Bande.</translation>
    </message>
    <message>
        <source>Bank off one rail, to pass behind the other mallet.</source>
        <translation>Schieß über eine Bande hinter dem anderen Schläger vorbei.</translation>
    </message>
    <message>
        <source>Bank off one rail, to pass in front of the other mallet.</source>
        <translation>Schieß über eine Bande vor dem anderen Schläger vorbei.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Vorschieben</translation>
    </message>
    <message>
        <source>Bump your own weight up to {value} or more.</source>
        <translation>Schieb deinen eigenen Puck auf mindestens {value} vor.</translation>
    </message>
    <message>
        <source>Corner: Bank</source>
        <translation>Corner: Bande</translation>
    </message>
    <message>
        <source>Corner: Bank and Knock Off</source>
        <translation>Corner: über Bande abräumen</translation>
    </message>
    <message>
        <source>Distance alone. Keep the same stroke, and change its pace by a little at a time.</source>
        <translation>Nur die Länge zählt. Behalte die Bewegung bei und ändere ihr Tempo in kleinen Schritten.</translation>
    </message>
    <message>
        <source>Firm and straight. More pace means less curve.</source>
        <translation>Fest und gerade. Mehr Tempo heißt weniger Kurve.</translation>
    </message>
    <message>
        <source>Get ahead of the puck, and turn it with the softest touch. The ring is smaller at each try.</source>
        <translation>Komm vor den Puck und lenke ihn ganz sanft um. Der Ring wird mit jedem Versuch kleiner.</translation>
    </message>
    <message>
        <source>Give away no more than {points} in this frame.</source>
        <translation>Gib in dieser Runde höchstens {points} ab.</translation>
    </message>
    <message>
        <source>Give nothing away in this frame.</source>
        <translation>Gib in dieser Runde nichts ab.</translation>
    </message>
    <message>
        <source>Go-Around</source>
        <translation>Umspielen</translation>
    </message>
    <message>
        <source>Hanger</source>
        <translation>Hänger</translation>
    </message>
    <message>
        <source>Hit it full in the face, with just enough pace to send it off.</source>
        <translation>Triff ihn voll, mit gerade genug Tempo, um ihn abzuräumen.</translation>
    </message>
    <message>
        <source>Hit it full, with the pace of a shot to the far end.</source>
        <translation>Triff ihn voll, mit dem Tempo eines Stoßes ans ferne Ende.</translation>
    </message>
    <message>
        <source>Keep the puck&apos;s centre in the ring for {time}. Touches needed: {touches}.</source>
        <translation>Halte die Mitte des Pucks {time} im Ring. Nötige Berührungen: {touches}.</translation>
    </message>
    <message>
        <source>Knock Off</source>
        <translation>Abräumen</translation>
    </message>
    <message>
        <source>Knock off {value} of theirs.</source>
        <translation>Räum {value} des Gegners ab.</translation>
    </message>
    <message>
        <source>Knock theirs off, and stop within {value} of where it stood.</source>
        <translation>Räum den gegnerischen ab und bleib höchstens {value} von seinem Platz liegen.</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Legen</translation>
    </message>
    <message>
        <source>Leave a weight short, in the way of a knock-off.</source>
        <translation>Leg einen Puck kurz, sodass er dem Abräumen im Weg liegt.</translation>
    </message>
    <message>
        <source>Line up on the middle of the goal every time, and choose the corner only as you strike.</source>
        <translation>Richte dich jedes Mal auf die Tormitte aus und wähle die Ecke erst beim Schlag.</translation>
    </message>
    <message>
        <source>Meet the rail a little past halfway to the goal, and hit hard enough to get behind the keeper.</source>
        <translation>Triff die Bande kurz nach dem halben Weg zum Tor, und hart genug, um hinter den Torwart zu kommen.</translation>
    </message>
    <message>
        <source>On the Spot</source>
        <translation>Auf den Punkt</translation>
    </message>
    <message>
        <source>Over the end, and not off it. Even a champion misses most of these.</source>
        <translation>Über die Kante, aber nicht hinunter. Selbst ein Champion verfehlt die meisten.</translation>
    </message>
    <message>
        <source>Pace and line together. By Touch, it measures your steadiness for the coach.</source>
        <translation>Tempo und Richtung zugleich. Mit „Gefühl“ misst das deine Konstanz für den Coach.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Reach {speed}.</source>
        <translation>Erreiche {speed}.</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Paraden</translation>
    </message>
    <message>
        <source>Score {points} or more in this frame.</source>
        <translation>Hol in dieser Runde mindestens {points}.</translation>
    </message>
    <message>
        <source>Score.</source>
        <translation>Triff ins Tor.</translation>
    </message>
    <message>
        <source>Shoot straight.</source>
        <translation>Schieß gerade.</translation>
    </message>
    <message>
        <source>Shrinking Ring</source>
        <translation>Schrumpfender Ring</translation>
    </message>
    <message>
        <source>Side-Wheel</source>
        <translation>Kantenführung</translation>
    </message>
    <message>
        <source>Stand two mallets out and shift with the puck. Pull back to a corner only for a bank.</source>
        <translation>Steh zwei Schläger vor dem Tor und geh mit dem Puck mit. Zieh nur bei einem Bandenschuss in eine Ecke zurück.</translation>
    </message>
    <message>
        <source>Start at the left edge, where your fingers ride it and steady the aim. The plank draws the weight in. By Touch, it measures your steadiness.</source>
        <translation>Beginne an der linken Kante, die deine Finger führt und das Zielen beruhigt. Die Bahn zieht den Puck nach innen. Mit „Gefühl“ misst das deine Konstanz.</translation>
    </message>
    <message>
        <source>Start wide, and let the plank&apos;s curve bring you in behind their weight.</source>
        <translation>Beginne außen und lass dich von der Wölbung der Bahn hinter den gegnerischen Puck tragen.</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Liegenbleiben</translation>
    </message>
    <message>
        <source>Stop behind another weight.</source>
        <translation>Bleib hinter einem anderen Puck liegen.</translation>
    </message>
    <message>
        <source>Stop in play, in front of your own weight.</source>
        <translation>Bleib im Spiel liegen, vor deinem eigenen Puck.</translation>
    </message>
    <message>
        <source>Stop the first shot on target.</source>
        <translation>Halte den ersten Schuss aufs Tor.</translation>
    </message>
    <message>
        <source>Stop with the weight&apos;s centre in the ring.</source>
        <translation>Bleib mit der Mitte des Pucks im Ring liegen.</translation>
    </message>
    <message>
        <source>Stop worth {value} or more.</source>
        <translation>Bleib mit einem Wert von mindestens {value} liegen.</translation>
    </message>
    <message>
        <source>Straights to the Corners</source>
        <translation>Gerade in die Ecken</translation>
    </message>
    <message>
        <source>The cushion takes some pace, so push harder than for a straight shot.</source>
        <translation>Die Bande schluckt Tempo; stoß also fester als bei einem geraden Stoß.</translation>
    </message>
    <message>
        <source>Touch no other weight.</source>
        <translation>Berühre keinen anderen Puck.</translation>
    </message>
    <message>
        <source>Try {number}</source>
        <translation>Versuch {number}</translation>
    </message>
    <message>
        <source>Unders</source>
        <translation>Unders</translation>
    </message>
    <message>
        <source>Win the match in this frame.</source>
        <translation>Gewinne das Match in dieser Runde.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Deine Fehler</translation>
    </message>
    <message>
        <source>goal asks for nothing. Give any of {keys}</source>
        <translation>goal verlangt nichts. Gib etwas davon an: {keys}</translation>
    </message>
    <message>
        <source>goal must ask for one of these: a shot ({shot}), a save, or a hold ({hold})</source>
        <translation>goal muss genau eines verlangen: einen Schuss ({shot}), eine Parade (save) oder ein Halten ({hold})</translation>
    </message>
    <message>
        <source>opponent is {value}, but must be a strength from 0 to 100, or one of {levels}</source>
        <translation>opponent ist {value}, muss aber eine Stärke von 0 bis 100 sein oder eines von {levels}</translation>
    </message>
    <message>
        <source>position must be a table, or a list of at most {most} tables</source>
        <translation>position muss eine Tabelle sein oder eine Liste von höchstens {most} Tabellen</translation>
    </message>
    <message>
        <source>this game has no drills</source>
        <translation>dieses Spiel hat keine Übungen</translation>
    </message>
    <message>
        <source>{key} is missing. A drill needs a regime and a goal</source>
        <translation>{key} fehlt. Eine Übung braucht regime und goal</translation>
    </message>
    <message>
        <source>{key} must be one value, or a range of two such as [&quot;10 cm&quot;, &quot;30 cm&quot;]</source>
        <translation>{key} muss ein Wert sein oder ein Bereich aus zweien wie [&quot;10 cm&quot;, &quot;30 cm&quot;]</translation>
    </message>
</context>
<context>
    <name>DrillsDialog</name>
    <message>
        <source>&amp;Player</source>
        <translation>S&amp;pieler</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Drills and Puzzles</source>
        <translation>Übungen und Aufgaben</translation>
    </message>
    <message>
        <source>Drills and puzzles</source>
        <translation>Übungen und Aufgaben</translation>
    </message>
    <message>
        <source>From the coach</source>
        <translation>Vom Coach</translation>
    </message>
    <message>
        <source>Hollow dots were assisted.</source>
        <translation>Hohle Punkte waren mit Zielhilfe.</translation>
    </message>
    <message>
        <source>Last round: {made} of {tries}.</source>
        <translation>Letzte Serie: {made} von {tries}.</translation>
    </message>
    <message>
        <source>My Drill &amp;Files</source>
        <translation>Meine Übungs&amp;dateien</translation>
    </message>
    <message>
        <source>Not tried yet.</source>
        <translation>Noch nicht versucht.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Your drills</source>
        <translation>Deine Übungen</translation>
    </message>
</context>
<context>
    <name>EarlierMatchesDialog</name>
    <message>
        <source>Earlier Matches</source>
        <translation>Frühere Matches</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Zuletzt gespielt</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Only in memory</source>
        <translation>Nur im Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Regime</source>
        <translation>Regelwerk</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Stand</translation>
    </message>
    <message numerus="yes">
        <source>The last %n matches that you finished or left unsaved are kept here. Save one to keep it for good.</source>
        <comment>The last %n match that you finished or left unsaved is kept here. Save it to keep it for good.</comment>
        <translation>
            <numerusform>Hier bleibt das letzte (%n) Match, das du beendet oder ungespeichert verlassen hast. Speichere es, um es dauerhaft zu behalten.</numerusform>
            <numerusform>Hier bleiben die letzten %n Matches, die du beendet oder ungespeichert verlassen hast. Speichere eines, um es dauerhaft zu behalten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventSounds</name>
    <message>
        <source>&amp;Mute</source>
        <translation>S&amp;tumm</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Lautstärke</translation>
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
        <translation>Du kannst jede Einheit eingeben, etwa 14 ft 2 in, 7 1/4 in oder 432 cm.</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>Was zu messen ist</translation>
    </message>
</context>
<context>
    <name>ExpectedPointsMap</name>
    <message>
        <source>Map of expected points by speed and aim</source>
        <translation>Karte der erwarteten Punkte nach Tempo und Richtung</translation>
    </message>
</context>
<context>
    <name>Experiments</name>
    <message>
        <source>&amp;Sweep a Shot…</source>
        <translation>&amp;Messreihe…</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Computer &amp;Games…</source>
        <translation>&amp;Computer gegen Computer…</translation>
    </message>
    <message>
        <source>Games with no winner after {hours} hours of play: {count} of {games}.</source>
        <translation>Spiele ohne Sieger nach {hours} Stunden Spielzeit: {count} von {games}.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnene Spiele</translation>
    </message>
    <message>
        <source>Mean final score</source>
        <translation>Mittlerer Endstand</translation>
    </message>
    <message>
        <source>Minutes of play a game</source>
        <translation>Spielminuten pro Spiel</translation>
    </message>
    <message>
        <source>No shot is lined up on the table</source>
        <translation>Auf dem Tisch ist kein Stoß eingestellt</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message numerus="yes">
        <source>Playing: {done} of %n games.</source>
        <comment>Playing: {done} of %n game.</comment>
        <translation>
            <numerusform>Läuft: {done} von %n Spiel.</numerusform>
            <numerusform>Läuft: {done} von %n Spielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>{file} gespeichert.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drall</translation>
    </message>
    <message>
        <source>Start along the table</source>
        <translation>Startpunkt längs</translation>
    </message>
    <message>
        <source>Start from the centre line</source>
        <translation>Startpunkt quer zur Mitte</translation>
    </message>
    <message>
        <source>Tables of numbers</source>
        <translation>Zahlentabellen</translation>
    </message>
    <message>
        <source>The side that begins loses more often than luck explains.</source>
        <translation>Die beginnende Seite verliert öfter, als der Zufall erklärt.</translation>
    </message>
    <message>
        <source>The side that begins wins more often than luck explains.</source>
        <translation>Die beginnende Seite gewinnt öfter, als der Zufall erklärt.</translation>
    </message>
    <message>
        <source>These games are too few to show whether a side has an advantage.</source>
        <translation>Das sind zu wenige Spiele, um zu zeigen, ob eine Seite im Vorteil ist.</translation>
    </message>
    <message>
        <source>These games show no advantage to either side. More games narrow the interval.</source>
        <translation>Diese Spiele zeigen für keine Seite einen Vorteil. Mehr Spiele engen das Intervall ein.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Won by the side that began</source>
        <translation>Siege der beginnenden Seite</translation>
    </message>
    <message>
        <source>game {number}</source>
        <translation>Spiel {number}</translation>
    </message>
    <message numerus="yes">
        <source>the plot would have %n curves, but may have at most {most}</source>
        <comment>the plot would have %n curve, but may have at most {most}</comment>
        <translation>
            <numerusform>das Diagramm hätte %n Kurve, erlaubt sind höchstens {most}</numerusform>
            <numerusform>das Diagramm hätte %n Kurven, erlaubt sind höchstens {most}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the sweep has %n points, but may have at most {most}</source>
        <comment>the sweep has %n point, but may have at most {most}</comment>
        <translation>
            <numerusform>die Messreihe hat %n Punkt, erlaubt sind höchstens {most}</numerusform>
            <numerusform>die Messreihe hat %n Punkte, erlaubt sind höchstens {most}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} of %n shots cannot be played. In the first, {reason}.</source>
        <comment>{count} of %n shot cannot be played. In the first, {reason}.</comment>
        <translation>
            <numerusform>Nicht spielbar: {count} von %n Stoß. Beim ersten: {reason}.</numerusform>
            <numerusform>Nicht spielbar: {count} von %n Stößen. Beim ersten: {reason}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n games.</source>
        <comment>{done} of %n game.</comment>
        <translation>
            <numerusform>{done} von %n Spiel.</numerusform>
            <numerusform>{done} von %n Spielen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n shots.</source>
        <comment>{done} of %n shot.</comment>
        <translation>
            <numerusform>{done} von %n Stoß.</numerusform>
            <numerusform>{done} von %n Stößen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{group}: {setting}</source>
        <translation>{group}: {setting}</translation>
    </message>
    <message>
        <source>{key} is {value}, but must be a list A,B,C or, for numbers, FROM..TO:STEPS</source>
        <translation>{key} ist {value}, muss aber eine Liste A,B,C sein oder bei Zahlen VON..BIS:SCHRITTE</translation>
    </message>
    <message>
        <source>{key} is {value}, but must be one of {names}</source>
        <translation>{key} ist {value}, muss aber einer dieser Werte sein: {names}</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} bis {high}</translation>
    </message>
    <message>
        <source>{rate} ({interval})</source>
        <translation>{rate} ({interval})</translation>
    </message>
    <message>
        <source>{regime}: {measure} by {setting}</source>
        <translation>{regime}: {measure} nach {setting}</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <translation>{setting}: {value}</translation>
    </message>
    <message>
        <source>{side} wins more often than luck explains.</source>
        <translation>{side} gewinnt öfter, als der Zufall erklärt.</translation>
    </message>
    <message>
        <source>{value} ± {margin}</source>
        <translation>{value} ± {margin}</translation>
    </message>
    <message>
        <source>“{setting}” cannot be {text}. It must be {allowed}</source>
        <translation>„{setting}“ kann nicht {text} sein. Erlaubt ist {allowed}</translation>
    </message>
    <message>
        <source>“{setting}” is chosen twice</source>
        <translation>„{setting}“ ist doppelt gewählt</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exported {file}.</source>
        <translation>{file} exportiert.</translation>
    </message>
    <message>
        <source>Video needs the optional package av. Add it with: {command}</source>
        <translation>Für Videos ist das optionale Paket av nötig. Installiere es mit: {command}</translation>
    </message>
    <message>
        <source>{file} was not written: the name must end in {ending}.</source>
        <translation>{file} wurde nicht geschrieben: Der Name muss auf {ending} enden.</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>&amp;Plots as a Figure…</source>
        <translation>&amp;Diagramme als Abbildung…</translation>
    </message>
    <message>
        <source>&amp;Shot or Rally as CSV…</source>
        <translation>&amp;Spielzug als CSV…</translation>
    </message>
    <message>
        <source>&amp;Table as PNG…</source>
        <translation>&amp;Tisch als PNG…</translation>
    </message>
    <message>
        <source>&amp;Whole Match as CSV…</source>
        <translation>&amp;Ganzes Match als CSV…</translation>
    </message>
    <message>
        <source>A match has a scoresheet once it is over.</source>
        <translation>Einen Spielbericht gibt es erst, wenn das Match zu Ende ist.</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>P&amp;lots as CSV…</source>
        <translation>D&amp;iagramme als CSV…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>S&amp;coresheet…</source>
        <translation>Spiel&amp;bericht…</translation>
    </message>
    <message>
        <source>Shot or Rally as &amp;Video…</source>
        <translation>Spielzug als &amp;Video…</translation>
    </message>
    <message>
        <source>Shot or Rally in Slow &amp;Motion…</source>
        <translation>Spielzug in &amp;Zeitlupe…</translation>
    </message>
    <message>
        <source>Tables of numbers</source>
        <translation>Zahlentabellen</translation>
    </message>
    <message>
        <source>The Match&apos;s &amp;Events as CSV…</source>
        <translation>&amp;Ereignisse des Matches als CSV…</translation>
    </message>
    <message>
        <source>The Match&apos;s S&amp;hots as CSV…</source>
        <translation>Spiel&amp;züge des Matches als CSV…</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Videos</translation>
    </message>
    <message>
        <source>events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>shots</source>
        <translation>Spielzüge</translation>
    </message>
</context>
<context>
    <name>ExportProgressDialog</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Exported {file}.</source>
        <translation>{file} exportiert.</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>Fortschritt des Exports</translation>
    </message>
    <message>
        <source>Writing {file}…</source>
        <translation>{file} wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>FigureDialog</name>
    <message>
        <source>&amp;Caption</source>
        <translation>&amp;Bildunterschrift</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Light colours, for paper</source>
        <translation>&amp;Helle Farben, für Papier</translation>
    </message>
    <message>
        <source>CSV table of the curves</source>
        <translation>CSV-Tabelle der Kurven</translation>
    </message>
    <message>
        <source>Export the Plots</source>
        <translation>Diagramme exportieren</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>PDF page</source>
        <translation>PDF-Seite</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>Breite und Höhe</translation>
    </message>
    <message>
        <source>With the &amp;readouts and measurements</source>
        <translation>Mit &amp;Werten und Messungen</translation>
    </message>
</context>
<context>
    <name>FileOpener</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>A new match of {name}.</source>
        <translation>Ein neues Match: {name}.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>Replays, regimes and scenarios</source>
        <translation>Aufzeichnungen, Regelwerke und Szenarien</translation>
    </message>
</context>
<context>
    <name>FileSaver</name>
    <message>
        <source>&amp;Earlier Matches…</source>
        <translation>Frühere &amp;Matches…</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>Trotzdem &amp;beenden</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>An earlier match could not be saved automatically, and will be lost if you quit.</source>
        <translation>Ein früheres Match konnte nicht automatisch gespeichert werden und geht beim Beenden verloren.</translation>
    </message>
    <message>
        <source>Another window or program has changed {file}. Saving over it would lose those changes.</source>
        <translation>Ein anderes Fenster oder Programm hat {file} geändert. Beim Überschreiben gingen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save the Match</source>
        <translation>Match speichern</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Als {file} gespeichert.</translation>
    </message>
    <message>
        <source>This match could not be saved automatically, and will be lost if you quit.</source>
        <translation>Dieses Match konnte nicht automatisch gespeichert werden und geht beim Beenden verloren.</translation>
    </message>
</context>
<context>
    <name>FindingsPage</name>
    <message>
        <source>Nothing is settled yet. Go back, and add some readings.</source>
        <translation>Noch steht nichts fest. Geh zurück und trag ein paar Messwerte ein.</translation>
    </message>
    <message>
        <source>The saved regime marks these values as measured, and keeps all else from “{name}”. The intervals come from how your readings scatter, so they cannot show a habit such as always stopping the watch late.</source>
        <translation>Das gespeicherte Regelwerk kennzeichnet diese Werte als gemessen und übernimmt alles andere aus „{name}“. Die Intervalle ergeben sich aus der Streuung deiner Messwerte; eine Gewohnheit, etwa die Uhr immer zu spät zu stoppen, können sie also nicht zeigen.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Dein Tisch</translation>
    </message>
</context>
<context>
    <name>FindingsTable</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
</context>
<context>
    <name>Fitting</name>
    <message>
        <source>1: start the watch</source>
        <translation>1: Uhr starten</translation>
    </message>
    <message>
        <source>2: read it</source>
        <translation>2: ablesen</translation>
    </message>
    <message>
        <source>3: stop it</source>
        <translation>3: stoppen</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>A puck glides past three evenly spaced marks.</source>
        <translation>Ein Puck gleitet an drei Marken mit gleichem Abstand vorbei.</translation>
    </message>
    <message>
        <source>A weight crosses a line, slides on and stops.</source>
        <translation>Ein Puck überquert eine Linie, gleitet weiter und bleibt liegen.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>End offset</source>
        <translation>Endabstand</translation>
    </message>
    <message>
        <source>Fitted to the tracks in {file}</source>
        <translation>An die Spuren in {file} angepasst</translation>
    </message>
    <message>
        <source>Fitted to tracks</source>
        <translation>An Spuren angepasst</translation>
    </message>
    <message>
        <source>Mark the rail at the centreline, and equally far to each side of it. Push the puck so gently that it takes about five seconds to pass all three. Start the watch at the first mark, and read it at the other two. Send half of the glides each way, so that a tilt cancels.</source>
        <translation>Markiere die Bande an der Mittellinie und in gleichem Abstand links und rechts davon. Schieb den Puck so sanft an, dass er für alle drei Marken etwa fünf Sekunden braucht. Starte die Uhr an der ersten Marke und lies sie an den beiden anderen ab. Miss gleich oft in beide Richtungen, damit sich ein Gefälle aufhebt.</translation>
    </message>
    <message>
        <source>Measured with a stopwatch and a tape</source>
        <translation>Mit Stoppuhr und Maßband gemessen</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message numerus="yes">
        <source>On tracks left out of the fit, the median miss {horizon} s ahead is {fitted}; before, it was {before} (%n forecasts).</source>
        <comment>On tracks left out of the fit, the median miss {horizon} s ahead is {fitted}; before, it was {before} (%n forecast).</comment>
        <translation>
            <numerusform>Bei Spuren, die nicht in die Anpassung eingingen, liegt der Median der Abweichung nach {horizon} s bei {fitted}; vorher lag er bei {before} (%n Vorhersage).</numerusform>
            <numerusform>Bei Spuren, die nicht in die Anpassung eingingen, liegt der Median der Abweichung nach {horizon} s bei {fitted}; vorher lag er bei {before} (%n Vorhersagen).</numerusform>
        </translation>
    </message>
    <message>
        <source>Only {rebounds} of the puck&apos;s {turns} sharp turns are at this regime&apos;s rails. Unless the others are hits, check the table&apos;s size, the puck&apos;s diameter and the tracks&apos; origin.</source>
        <translation>Nur {rebounds} der {turns} scharfen Richtungswechsel des Pucks liegen an den Banden dieses Regelwerks. Falls die übrigen keine Schläge sind, prüfe Tischgröße, Puckdurchmesser und den Nullpunkt der Spuren.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Shoot parallel to the edge, without spin, some shots down the left side and some down the right. Measure how far the weight slid, and from the left edge to its centre where it started and stopped.</source>
        <translation>Stoße ohne Drall parallel zur Kante, einige Male links und einige Male rechts. Miss, wie weit der Puck geglitten ist, und am Start und am Ende den Abstand von der linken Kante zu seiner Mitte.</translation>
    </message>
    <message>
        <source>Shoot straight down each side</source>
        <translation>An beiden Seiten geradeaus stoßen</translation>
    </message>
    <message>
        <source>Slide a weight without spin. Start the watch as it crosses a line, and stop it as the weight stops. Measure from that line to the weight&apos;s centre. Long slides are best.</source>
        <translation>Stoße einen Puck ohne Drall. Starte die Uhr, wenn er eine Linie überquert, und stoppe sie, wenn er liegen bleibt. Miss von dieser Linie bis zur Puckmitte. Lange Stöße eignen sich am besten.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Start offset</source>
        <translation>Startabstand</translation>
    </message>
    <message>
        <source>Start the watch</source>
        <translation>Uhr starten</translation>
    </message>
    <message>
        <source>Stop the watch</source>
        <translation>Uhr stoppen</translation>
    </message>
    <message>
        <source>The angles were not used: they do not change at the rails as a puck&apos;s spin would.</source>
        <translation>Die Winkel wurden nicht verwendet: Sie ändern sich an den Banden nicht so, wie es der Drall eines Pucks täte.</translation>
    </message>
    <message>
        <source>The file has more motion than a fit needs, so its end was not used.</source>
        <translation>Die Datei enthält mehr Bewegung als für die Anpassung nötig; ihr Ende wurde daher nicht verwendet.</translation>
    </message>
    <message>
        <source>The file&apos;s origin was taken to be a corner of the table.</source>
        <translation>Als Nullpunkt der Datei wurde eine Tischecke angenommen.</translation>
    </message>
    <message>
        <source>The file&apos;s origin was taken to be the middle of the table.</source>
        <translation>Als Nullpunkt der Datei wurde die Tischmitte angenommen.</translation>
    </message>
    <message>
        <source>The file&apos;s y was taken to run along the table.</source>
        <translation>Es wurde angenommen, dass y in der Datei längs des Tisches verläuft.</translation>
    </message>
    <message>
        <source>The shooter&apos;s left edge</source>
        <translation>Linke Kante, vom Spieler aus</translation>
    </message>
    <message>
        <source>The tracks lie off the table, so they were centred on it. Measure x from one end and y from the centre line to get the most from them.</source>
        <translation>Die Spuren liegen neben dem Tisch und wurden daher auf ihm zentriert. Miss x von einem Ende und y von der Längsachse aus, um das meiste herauszuholen.</translation>
    </message>
    <message>
        <source>There are too few tracks, or too short ones, to test the fit on some that it has not seen.</source>
        <translation>Die Spuren sind zu wenige oder zu kurz, um die Anpassung an unbenutzten Spuren zu prüfen.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time at 2</source>
        <translation>Zeit bei 2</translation>
    </message>
    <message>
        <source>Time at 3</source>
        <translation>Zeit bei 3</translation>
    </message>
    <message>
        <source>Time some glides</source>
        <translation>Gleitzeiten stoppen</translation>
    </message>
    <message>
        <source>Time some slides</source>
        <translation>Gleitzeiten stoppen</translation>
    </message>
    <message>
        <source>Tracks read: {tracks}. Samples: {samples}. Incomplete rows left out: {rows}.</source>
        <translation>Gelesene Spuren: {tracks}. Messpunkte: {samples}. Ausgelassene unvollständige Zeilen: {rows}.</translation>
    </message>
    <message>
        <source>Tracks used: {count}, with {seconds} s of free motion.</source>
        <translation>Verwendete Spuren: {count}, mit {seconds} s freier Bewegung.</translation>
    </message>
    <message>
        <source>Two weights start along the edges and drift inwards.</source>
        <translation>Zwei Pucks starten an den Kanten und driften nach innen.</translation>
    </message>
    <message>
        <source>With so few tracks, the intervals may not show how much throws differ.</source>
        <translation>Bei so wenigen Spuren zeigen die Intervalle womöglich nicht, wie stark die Versuche streuen.</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>air.pressure is {value}, but must be above {least}, so that the puck floats</source>
        <translation>air.pressure ist {value}, muss aber über {least} liegen, damit der Puck schwebt</translation>
    </message>
    <message>
        <source>it has more than the limit of {limit} samples</source>
        <translation>sie hat mehr als die erlaubten {limit} Messpunkte</translation>
    </message>
    <message>
        <source>it has more than the limit of {limit} tracks</source>
        <translation>sie hat mehr als die erlaubten {limit} Spuren</translation>
    </message>
    <message>
        <source>it has no rows of numbers</source>
        <translation>sie hat keine Zeilen mit Zahlen</translation>
    </message>
    <message>
        <source>it has no usable motion. A track must glide freely for at least 9 samples, faster than {speed}</source>
        <translation>die Datei enthält keine brauchbare Bewegung. Eine Spur muss mindestens 9 Messpunkte lang frei gleiten, schneller als {speed}</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>it is not a table</source>
        <translation>sie ist keine Tabelle</translation>
    </message>
    <message>
        <source>it is not a time</source>
        <translation>das ist keine Zeitangabe</translation>
    </message>
    <message>
        <source>it is not clear which of the columns {titles} belong together</source>
        <translation>es ist unklar, welche der Spalten {titles} zusammengehören</translation>
    </message>
    <message>
        <source>it is too large</source>
        <translation>das ist zu groß</translation>
    </message>
    <message>
        <source>it needs more glancing rebounds</source>
        <translation>es braucht mehr flache Abpraller</translation>
    </message>
    <message>
        <source>it needs more glides, or slower ones</source>
        <translation>es braucht mehr oder langsamere Gleitstrecken</translation>
    </message>
    <message>
        <source>it needs more long, slow shots down both sides</source>
        <translation>es braucht mehr lange, langsame Stöße an beiden Seiten</translation>
    </message>
    <message>
        <source>it needs more rebounds from the rails</source>
        <translation>es braucht mehr Abpraller von den Banden</translation>
    </message>
    <message>
        <source>it needs more slides that cover both halves</source>
        <translation>es braucht mehr Stöße über beide Hälften</translation>
    </message>
    <message>
        <source>it needs more slides that run from end to end</source>
        <translation>es braucht mehr Stöße von Ende zu Ende</translation>
    </message>
    <message>
        <source>it needs more slides, or longer ones</source>
        <translation>es braucht mehr oder längere Stöße</translation>
    </message>
    <message>
        <source>it needs the angle of a spinning puck</source>
        <translation>es braucht den Winkel eines rotierenden Pucks</translation>
    </message>
    <message>
        <source>its motion settles nothing. {setting} is {verdict}</source>
        <translation>aus den Bewegungen lässt sich nichts bestimmen. {setting} – {verdict}</translation>
    </message>
    <message>
        <source>its rows have more numbers than its header has titles. Decimal commas need quotes</source>
        <translation>ihre Zeilen haben mehr Zahlen als die Kopfzeile Titel. Dezimalkommas brauchen Anführungszeichen</translation>
    </message>
    <message>
        <source>its samples are {step} s apart, but may be at most {limit} s. Is t in seconds?</source>
        <translation>ihre Messpunkte liegen {step} s auseinander, erlaubt sind höchstens {limit} s. Ist t in Sekunden?</translation>
    </message>
    <message>
        <source>its tracks cover {x} by {y}, but the table of {regime} is {length} by {width}. If they are in pixels, calibrate the video and export real lengths. Otherwise check their unit, and the table&apos;s size in the regime</source>
        <translation>ihre Spuren umfassen {x} mal {y}, aber der Tisch von {regime} misst {length} mal {width}. Sind es Pixel, muss das Video kalibriert und in echten Längen exportiert werden. Sonst sind die Einheit und die Tischgröße im Regelwerk zu prüfen</translation>
    </message>
    <message>
        <source>its tracks run at {speed}, which no hand can give. Check the unit of t</source>
        <translation>ihre Spuren laufen mit {speed}, was keine Hand schafft. Die Einheit von t ist zu prüfen</translation>
    </message>
    <message>
        <source>left alone: it comes out as {value}, but must be {allowed}. Check the units</source>
        <translation>unverändert: Es ergibt sich {value}, erlaubt ist aber {allowed}. Prüfe die Einheiten</translation>
    </message>
    <message>
        <source>left alone: {advice}</source>
        <translation>unverändert: {advice}</translation>
    </message>
    <message>
        <source>line {line}: this header differs from the first. Use one for all tracks</source>
        <translation>Zeile {line}: Diese Kopfzeile weicht von der ersten ab. Nimm für alle Spuren dieselbe</translation>
    </message>
    <message>
        <source>line {line}: {column} is {value}, but {reason}</source>
        <translation>Zeile {line}: {column} ist {value}, aber {reason}</translation>
    </message>
    <message>
        <source>many rows share a time but not a place. Choose a track column, or a finer t</source>
        <translation>viele Zeilen haben dieselbe Zeit, aber nicht denselben Ort. Es braucht eine Spalte für die Spur oder ein feineres t</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>no row has all of t, x and y</source>
        <translation>keine Zeile enthält zugleich t, x und y</translation>
    </message>
    <message>
        <source>that would be a friction of {friction}, which no wax has. Check the units</source>
        <translation>das ergäbe eine Reibungszahl von {friction}, die kein Wachs hat. Prüfe die Einheiten</translation>
    </message>
    <message>
        <source>the column {column} counts video frames, so the frame rate must be given</source>
        <translation>die Spalte {column} zählt Videobilder, daher muss die Bildrate angegeben werden</translation>
    </message>
    <message>
        <source>the column {column} is in pixels. Calibrate the video, and export real lengths</source>
        <translation>die Spalte {column} ist in Pixeln. Kalibriere das Video und exportiere echte Längen</translation>
    </message>
    <message>
        <source>the puck would have sped up. Count both times from the first mark</source>
        <translation>der Puck wäre schneller geworden. Zähle beide Zeiten ab der ersten Marke</translation>
    </message>
    <message>
        <source>the unit of the column {column} is {unit}, which is not known</source>
        <translation>die Einheit der Spalte {column} ist {unit} und nicht bekannt</translation>
    </message>
    <message>
        <source>this is {format}; export the tracks as text or CSV</source>
        <translation>das ist {format}; die Spuren müssen als Text oder CSV exportiert werden</translation>
    </message>
    <message>
        <source>which columns hold {roles}?</source>
        <translation>welche Spalten enthalten {roles}?</translation>
    </message>
    <message>
        <source>{how}; 95 % interval {interval}.</source>
        <translation>{how}; 95-%-Intervall {interval}.</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} bis {high}</translation>
    </message>
    <message>
        <source>{name} on my table</source>
        <translation>{name} auf meinem Tisch</translation>
    </message>
    <message>
        <source>{one} and {other} move as two marks on one body. Leave out the one that is not its centre</source>
        <translation>{one} und {other} bewegen sich wie zwei Marken auf einem Körper. Lass die aus, die nicht sein Mittelpunkt ist</translation>
    </message>
</context>
<context>
    <name>GoalReview</name>
    <message>
        <source>Go straight back after each shot, before the rebound comes.</source>
        <translation>Geh nach jedem Schuss sofort zurück, bevor der Abpraller kommt.</translation>
    </message>
    <message>
        <source>Hold still through the wind-up, and move only for a bank.</source>
        <translation>Halte beim Ausholen still und beweg dich nur bei einem Bandenschuss.</translation>
    </message>
    <message>
        <source>It came after a time delay.</source>
        <translation>Er kam nach einer Verzögerung.</translation>
    </message>
    <message>
        <source>It came back off the end rail.</source>
        <translation>Er kam von der Endbande zurück.</translation>
    </message>
    <message>
        <source>It was going wide, and went in off the defender&apos;s mallet.</source>
        <translation>Er wäre vorbeigegangen und wurde vom Schläger des Verteidigers ins Tor gelenkt.</translation>
    </message>
    <message>
        <source>Let a wide shot go, and never pull back onto a puck that is behind the mallet.</source>
        <translation>Lass einen Fehlschuss laufen und zieh nie auf einen Puck zurück, der hinter dem Schläger ist.</translation>
    </message>
    <message>
        <source>Own goal by {name}, {time} after the last touch.</source>
        <translation>Eigentor von {name}, {time} nach der letzten Berührung.</translation>
    </message>
    <message>
        <source>Pull back to the corner of the goal on the side of the rail.</source>
        <translation>Zieh zur Torecke auf der Seite der Bande zurück.</translation>
    </message>
    <message>
        <source>Shift with the puck, and stay between it and the middle of the goal.</source>
        <translation>Geh mit dem Puck mit und bleib zwischen ihm und der Tormitte.</translation>
    </message>
    <message>
        <source>Stand about two mallets out, where one covers both corners.</source>
        <translation>Steh etwa zwei Schläger vor dem Tor, wo einer beide Ecken deckt.</translation>
    </message>
    <message>
        <source>Stop at the corner of the goal, so that a bank cannot pass in front.</source>
        <translation>Halte an der Torecke an, damit kein Bandenschuss vorn vorbeikommt.</translation>
    </message>
    <message>
        <source>The goal was open for a free shot.</source>
        <translation>Das Tor war für einen Freischuss offen.</translation>
    </message>
    <message>
        <source>The mallet only clipped it.</source>
        <translation>Der Schläger hat ihn nur gestreift.</translation>
    </message>
    <message>
        <source>The mallet was in its way, and moved.</source>
        <translation>Der Schläger stand im Weg und ging weg.</translation>
    </message>
    <message>
        <source>You stood {place}.</source>
        <translation>Du standest {place}.</translation>
    </message>
    <message>
        <source>Your costliest habit: {habit}, in {count} of {goals} goals. {advice}</source>
        <translation>Deine teuerste Gewohnheit: {habit}, bei {count} von {goals} Toren. {advice}</translation>
    </message>
    <message>
        <source>being caught away from the goal</source>
        <translation>fern vom Tor erwischt werden</translation>
    </message>
    <message>
        <source>defending too close to the goal</source>
        <translation>zu nah am Tor verteidigen</translation>
    </message>
    <message>
        <source>moving out of the shot&apos;s way</source>
        <translation>dem Schuss aus dem Weg gehen</translation>
    </message>
    <message>
        <source>own goals and deflections</source>
        <translation>Eigentore und abgefälschte Schüsse</translation>
    </message>
    <message>
        <source>pulling too far to one corner</source>
        <translation>zu weit in eine Ecke ziehen</translation>
    </message>
    <message>
        <source>standing to one side of the shot</source>
        <translation>neben dem Schuss stehen</translation>
    </message>
    <message>
        <source>staying out when a bank comes</source>
        <translation>bei Bandenschüssen draußen bleiben</translation>
    </message>
    <message>
        <source>{gap} too far back</source>
        <translation>{gap} zu weit hinten</translation>
    </message>
    <message>
        <source>{gap} too far left</source>
        <translation>{gap} zu weit links</translation>
    </message>
    <message>
        <source>{gap} too far out</source>
        <translation>{gap} zu weit vorn</translation>
    </message>
    <message>
        <source>{gap} too far right</source>
        <translation>{gap} zu weit rechts</translation>
    </message>
    <message>
        <source>{name} stood {place}.</source>
        <translation>{name} stand {place}.</translation>
    </message>
    <message>
        <source>{name}&apos;s costliest habit: {habit}, in {count} of {goals} goals. {advice}</source>
        <translation>Die teuerste Gewohnheit von {name}: {habit}, bei {count} von {goals} Toren. {advice}</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} und {other}</translation>
    </message>
    <message>
        <source>{shot} off the left rail, {time} in flight.</source>
        <translation>{shot} über die linke Bande, {time} unterwegs.</translation>
    </message>
    <message>
        <source>{shot} off the right rail, {time} in flight.</source>
        <translation>{shot} über die rechte Bande, {time} unterwegs.</translation>
    </message>
    <message>
        <source>{shot}, {time} in flight.</source>
        <translation>{shot}, {time} unterwegs.</translation>
    </message>
</context>
<context>
    <name>GoalsPage</name>
    <message>
        <source>All shots</source>
        <translation>Alle Stöße</translation>
    </message>
    <message>
        <source>Choose a goal to see why it went in.</source>
        <translation>Wähle ein Tor, um zu sehen, warum es fiel.</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Green lanes were open at the strike. A mallet in the ring stops the shot.</source>
        <translation>Grüne Gassen waren beim Schlag offen. Ein Schläger im Ring hält den Schuss.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Shots of the match</source>
        <translation>Schüsse des Matches</translation>
    </message>
    <message>
        <source>Slow Replay</source>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Aim first: click the far end of the table, where you want the weight to go.</source>
        <translation>Erst zielen: Klick am fernen Tischende dorthin, wo der Puck landen soll.</translation>
    </message>
    <message>
        <source>Drag the weight sideways to start from another line. Hold Shift in a pull to make it finer.</source>
        <translation>Zieh den Puck zur Seite, um woanders zu starten. Mit Umschalt holst du feiner aus.</translation>
    </message>
    <message>
        <source>Now a real shot. Push the weight and let go. The nearer it stops to the end, the more it scores.</source>
        <translation>Jetzt ein echter Stoß. Schieb den Puck an und lass los. Je näher am Ende er hält, desto mehr zählt er.</translation>
    </message>
    <message>
        <source>Now press on the weight, pull it back to the green part of the scale, and let go.</source>
        <translation>Jetzt den Puck anfassen, bis in den grünen Bereich der Skala zurückziehen und loslassen.</translation>
    </message>
    <message>
        <source>The wheel adds spin, and Space skips ahead. That is all: F1 has the rules and the keys.</source>
        <translation>Das Mausrad gibt Drall, die Leertaste spult vor. Das war’s: F1 zeigt Regeln und Tasten.</translation>
    </message>
    <message>
        <source>To aim, click the scoring end. To start from another line, drag the weight sideways.</source>
        <translation>Klick zum Zielen in die Punktezone. Zieh den Puck zur Seite, um woanders zu starten.</translation>
    </message>
    <message>
        <source>To knock a weight off, click it and pull back into the orange. Esc calls a pull off.</source>
        <translation>Zum Abräumen klickst du einen Puck an und ziehst bis ins Orange zurück. Esc bricht ab.</translation>
    </message>
    <message>
        <source>To knock a weight off, click it, and push about twice as fast.</source>
        <translation>Um einen Puck abzuräumen, klick ihn an und schieb etwa doppelt so schnell.</translation>
    </message>
    <message>
        <source>Warm up with three easy strokes, which fit the game to your mouse. Press on the weight, push it along the table, and let go as you push.</source>
        <translation>Wärm dich mit drei lockeren Stößen auf: Sie passen das Spiel an deine Maus an. Fass den Puck an, schieb ihn den Tisch entlang und lass im Schieben los.</translation>
    </message>
</context>
<context>
    <name>GuideCard</name>
    <message>
        <source>&amp;Guide Me Through a Frame</source>
        <translation>&amp;Einführungsrunde</translation>
    </message>
    <message>
        <source>End the Guide</source>
        <translation>Einführung beenden</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>The guide starts when you next have a weight to shoot.</source>
        <translation>Die Einführung beginnt, sobald du wieder am Stoß bist.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;Credits</source>
        <translation>&amp;Danksagung</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>A match is saved as you play, and the Game menu lists those that you left. Save one as a file to keep it for good, or export its scoresheet, a picture, a video or a table of numbers.</source>
        <translation>Ein Match wird beim Spielen laufend gesichert, und das Menü „Spiel“ listet die auf, die du verlassen hast. Speichere eines als Datei, um es dauerhaft zu behalten, oder exportiere den Spielbericht, ein Bild, ein Video oder eine Zahlentabelle.</translation>
    </message>
    <message>
        <source>A new match</source>
        <translation>Ein neues Match</translation>
    </message>
    <message>
        <source>A regime is one whole set of rules, table and surface. Change it in the dock at any time: each setting says when it takes effect. The Regime menu saves it as your own, and prints its rules card.</source>
        <translation>Ein Regelwerk umfasst Regeln, Tisch und Oberfläche. Du kannst es jederzeit in der Seitenleiste ändern: Bei jeder Einstellung steht, ab wann sie gilt. Im Menü „Regelwerk“ speicherst du es als dein eigenes und druckst seine Regelkarte.</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Zielen</translation>
    </message>
    <message>
        <source>Aim by another route, such as a cushion</source>
        <translation>Über einen anderen Weg zielen, etwa über Bande</translation>
    </message>
    <message>
        <source>Aim left, right</source>
        <translation>Nach links, rechts zielen</translation>
    </message>
    <message>
        <source>Answer a question, or line up a shot of the coach&apos;s</source>
        <translation>Eine Frage beantworten oder einen Stoß des Coachs einstellen</translation>
    </message>
    <message>
        <source>As built in. For the rules now in force, see the rules card in the Regime menu.</source>
        <translation>So wie mitgeliefert. Was gerade gilt, steht auf der Regelkarte im Menü „Regelwerk“.</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Zielhilfe</translation>
    </message>
    <message>
        <source>Call off a drag</source>
        <translation>Ziehen abbrechen</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>Click the scoring end where you want the weight to go. Drag the weight sideways to start from another line. The wheel adds spin, and the right button chooses a bank.</source>
        <translation>Klick in der Punktezone dorthin, wo der Puck landen soll. Zieh den Puck zur Seite, um woanders zu starten. Das Mausrad gibt Drall, und die rechte Taste wählt eine Bande.</translation>
    </message>
    <message>
        <source>Click the table to start. Your mallet follows the pointer, with no button held, and stays still while the pointer is off the table. When you serve, click in your half to place the puck.</source>
        <translation>Klick zum Start auf den Tisch. Dein Schläger folgt der Maus, ohne dass du eine Taste hältst, und bleibt stehen, solange der Zeiger neben dem Tisch ist. Beim Anspiel platzierst du den Puck mit einem Klick in deine Hälfte.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Danksagung</translation>
    </message>
    <message>
        <source>Drag the timeline to go back, or click a plot or a ruling in the log. The score and the rules show as they were then. Playing on from there starts a new line, and the old one is kept.</source>
        <translation>Zieh in der Zeitleiste, um zurückzugehen, oder klick in ein Diagramm oder im Protokoll auf eine Entscheidung. Spielstand und Regeln erscheinen so, wie sie damals waren. Spielst du von dort weiter, beginnt eine neue Variante, und die alte bleibt erhalten.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Each setting has a badge: from a rule, from a maker, measured, derived, or chosen because nobody publishes it. To match a real table, the Regime menu takes stopwatch readings or filmed tracks.</source>
        <translation>Jede Einstellung trägt ein Kennzeichen: aus einer Regel, vom Hersteller, gemessen, abgeleitet oder gewählt, weil niemand sie veröffentlicht. Um einen echten Tisch nachzubilden, nimmt das Menü „Regelwerk“ Stoppuhrzeiten oder gefilmte Spuren an.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Game › Drills and Puzzles gives ten tries at one skill, and a chart of your progress. Analysis › Drill This Position makes a drill of any position, with its score. Drills with a target measure how steady your Touch is, and the coach then advises shots that suit your hand.</source>
        <translation>Spiel › Übungen und Aufgaben gibt dir zehn Versuche für eine Fertigkeit und ein Diagramm deines Fortschritts. Analyse › Diese Stellung üben macht aus jeder Stellung samt Spielstand eine Übung. Übungen mit Zielring messen, wie konstant dein „Gefühl“ ist, und der Coach rät dann zu Stößen, die zu deiner Hand passen.</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Besser werden</translation>
    </message>
    <message>
        <source>Go on, place the puck for a serve, or launch it in practice</source>
        <translation>Weiterspielen, den Puck zum Anspiel legen oder ihn im Training starten</translation>
    </message>
    <message>
        <source>Hold for finer steps</source>
        <translation>Halten für feinere Schritte</translation>
    </message>
    <message>
        <source>Hold to strike</source>
        <translation>Halten zum Schlagen</translation>
    </message>
    <message>
        <source>Hold to tilt the pointer&apos;s mallet, or the keys&apos; mallet</source>
        <translation>Halten, um den Maus- bzw. den Tastenschläger zu kippen</translation>
    </message>
    <message>
        <source>In Game › League Night, tick who is here and give any handicaps. Choose a game, singles or pairs, a round robin or a knock-out, and best of how many. The page then says who plays next.</source>
        <translation>Hake unter Spiel › Ligaabend ab, wer da ist, und trage Handicaps ein. Wähle ein Spiel, Einzel oder Doppel, Jeder gegen jeden oder K.-o.-System und die Zahl der Spiele je Match. Die Seite sagt dann, wer als Nächstes spielt.</translation>
    </message>
    <message>
        <source>In Study, Measure gives the slope of each curve over a region, and a click on a contact&apos;s ▼ gives the momentum and energy before and after. Pin keeps a shot to compare with, and Export makes a figure for a worksheet. Help › Physics Experiments has five questions to try.</source>
        <translation>Unter „Studieren“ liefert „Messen“ die Steigung jeder Kurve in einem Bereich, und ein Klick auf das ▼ eines Kontakts zeigt Impuls und Energie davor und danach. „Anheften“ behält einen Stoß zum Vergleich, und „Exportieren“ erstellt eine Abbildung für ein Arbeitsblatt. Unter Hilfe › Physikexperimente stehen fünf Fragen zum Ausprobieren.</translation>
    </message>
    <message>
        <source>In a puzzle, one shot is clearly best. The coach finds them under the regime on the table, or among your own costly shots. Ask the coach if you are stuck, or go on to the next.</source>
        <translation>In einer Aufgabe ist ein Stoß klar der beste. Der Coach findet sie mit dem Regelwerk auf dem Tisch oder unter deinen eigenen teuren Stößen. Frag den Coach, wenn du nicht weiterkommst, oder geh zur nächsten.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>League night</source>
        <translation>Ligaabend</translation>
    </message>
    <message>
        <source>Matches and regimes</source>
        <translation>Matches und Regelwerke</translation>
    </message>
    <message>
        <source>Measuring in the plots</source>
        <translation>In den Diagrammen messen</translation>
    </message>
    <message>
        <source>Move the mallet</source>
        <translation>Schläger bewegen</translation>
    </message>
    <message>
        <source>Move the weight</source>
        <translation>Puck verschieben</translation>
    </message>
    <message>
        <source>New Match and the Game menu also offer Assisted shooting. Pull the weight back along the scale and let go, or use the keys, or type exact numbers and press Enter. Green reaches the scoring bands, and orange is for knocking weights off. Shift makes a pull finer, and Esc calls it off.</source>
        <translation>„Neues Match“ und das Menü „Spiel“ bieten auch die Zielhilfe an. Zieh den Puck entlang der Skala zurück und lass los, nimm die Tasten oder tipp genaue Zahlen ein und drück die Eingabetaste. Grün reicht bis in die Punktezonen, Orange ist zum Abräumen. Mit Umschalt holst du feiner aus, Esc bricht ab.</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>Nichts geht verloren</translation>
    </message>
    <message>
        <source>Pause and blower</source>
        <translation>Pause und Gebläse</translation>
    </message>
    <message>
        <source>Pause, or go on</source>
        <translation>Pausieren oder weiterspielen</translation>
    </message>
    <message>
        <source>Playing with a mallet</source>
        <translation>Mit dem Schläger spielen</translation>
    </message>
    <message>
        <source>Press on the weight, push it along the table, and let go as you push. The shot is your own: nothing is added, and nothing shows where it will stop. A push twice as fast as a lag knocks a weight off. Beside the plank&apos;s edge your aim is steadier. To call a shot off, stop before you let go.</source>
        <translation>Fass den Puck an, schieb ihn den Tisch entlang und lass im Schieben los. Der Stoß ist ganz deiner: Nichts kommt hinzu, und nichts zeigt, wo er endet. Doppelt so schnell wie beim Legen ans Ende räumt er einen Puck ab. Am Rand der Bahn zielst du ruhiger. Zum Abbrechen halt an, bevor du loslässt.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Replay and analysis</source>
        <translation>Wiederholung und Analyse</translation>
    </message>
    <message>
        <source>Rules of {regime}</source>
        <translation>Regeln von {regime}</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Stoßen</translation>
    </message>
    <message>
        <source>Shooting a weight</source>
        <translation>Einen Puck stoßen</translation>
    </message>
    <message>
        <source>Skip to the end of the shot</source>
        <translation>Zum Ende des Stoßes springen</translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation>Langsamer, schneller</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Space pauses, and so does turning to another window. Play goes on after a countdown. The wheel changes the blower, even in a rally.</source>
        <translation>Die Leertaste pausiert, ebenso der Wechsel in ein anderes Fenster. Nach einem Countdown geht es weiter. Das Mausrad regelt das Gebläse, auch mitten im Spielzug.</translation>
    </message>
    <message>
        <source>Spin anticlockwise, clockwise</source>
        <translation>Drall gegen den, im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Starting a night</source>
        <translation>Einen Abend beginnen</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>The Analysis menu</source>
        <translation>Das Menü „Analyse“</translation>
    </message>
    <message>
        <source>The Game menu starts a match of any game: against the computer at any strength, between two people, or between two computers. A side can also be a bot: a Python file of your own, which the manual shows how to write.</source>
        <translation>Im Menü „Spiel“ startest du ein Match in jedem Spiel: gegen den Computer in beliebiger Stärke, zu zweit oder zwischen zwei Computern. Eine Seite kann auch ein Bot sein: eine eigene Python-Datei. Das Handbuch zeigt, wie man sie schreibt.</translation>
    </message>
    <message>
        <source>The coach suggests shots and reviews a match. Practice lets you set up any position, and give it a score. A what-if plays a shot once more with one thing changed. Games between computers show whether a house rule is fair.</source>
        <translation>Der Coach schlägt Stöße vor und wertet ein Match aus. Im Training baust du eine beliebige Stellung auf und gibst ihr einen Spielstand. „Was wäre, wenn“ wiederholt einen Stoß mit einer Änderung. Spiele zwischen Computern zeigen, ob eine Hausregel fair ist.</translation>
    </message>
    <message>
        <source>The credits are kept in English.</source>
        <translation>Die Danksagung gibt es nur auf Englisch.</translation>
    </message>
    <message>
        <source>The keys of play work while the table has the focus. They are listed as seen from above; in the player&apos;s view, the arrows and W, A, S and D point as they do on screen.</source>
        <translation>Die Spieltasten wirken, solange der Tisch den Fokus hat. Die Liste gilt für die Draufsicht; in der Spielersicht folgen die Pfeile und W, A, S und D den Richtungen auf dem Bildschirm.</translation>
    </message>
    <message>
        <source>The path and the ring show a perfect shot. In a match your hand adds a small error, which the dashed oval shows. It is a setting, and there is none in practice. The View menu turns each aid off.</source>
        <translation>Weg und Ring zeigen einen perfekten Stoß. Im Match kommt ein kleiner Fehler deiner Hand hinzu, den das gestrichelte Oval zeigt. Er lässt sich einstellen und entfällt im Training. Im Menü „Ansicht“ kannst du jede Hilfe abschalten.</translation>
    </message>
    <message>
        <source>The plots</source>
        <translation>Die Diagramme</translation>
    </message>
    <message>
        <source>The replay</source>
        <translation>Die Wiederholung</translation>
    </message>
    <message>
        <source>The second person steers with the arrow keys, and holds Shift to strike.</source>
        <translation>Die zweite Person steuert mit den Pfeiltasten und hält zum Schlagen Umschalt.</translation>
    </message>
    <message>
        <source>They show each body&apos;s speed and spin through the shot or rally. Point to read the values, turn the wheel to zoom, drag to pan, and double-click to go back.</source>
        <translation>Sie zeigen Tempo und Drall jedes Körpers während des Spielzugs. Zeig darauf, um die Werte abzulesen, zoome mit dem Mausrad, verschiebe durch Ziehen und kehre mit einem Doppelklick zurück.</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Gefühl</translation>
    </message>
    <message>
        <source>Turn the blower up, down</source>
        <translation>Gebläse stärker, schwächer</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Type a game&apos;s final score from the real table, or play it here and it enters itself. To correct one, click its match. Each is saved at once. Export makes a PDF or a CSV file of the standings.</source>
        <translation>Tippe den Endstand vom echten Tisch ein, oder spiele hier, dann trägt er sich selbst ein. Zum Korrigieren klicke auf das Match. Jedes Ergebnis wird sofort gespeichert. „Exportieren“ schreibt die Tabelle als PDF oder CSV.</translation>
    </message>
    <message>
        <source>Type a name in New Match, and Game › Players keeps your results. Your rating is the computer strength that makes an even game, and New Match proposes it. Assisted games and take-backs are saved, but not rated.</source>
        <translation>Gib unter „Neues Match“ einen Namen ein, und Spiel › Spieler führt deine Ergebnisse. Deine Wertung ist die Stärke, mit der dir der Computer ebenbürtig ist, und „Neues Match“ schlägt sie vor. Matches mit Zielhilfe oder Zurücknahme werden gespeichert, aber nicht gewertet.</translation>
    </message>
    <message>
        <source>Using qtboard</source>
        <translation>qtboard bedienen</translation>
    </message>
    <message>
        <source>V changes between the player&apos;s view and the view from above, and F4 between the Play and Study layouts. If the camera&apos;s motion upsets you, the View menu holds it still.</source>
        <translation>V wechselt zwischen Spielersicht und Draufsicht, F4 zwischen den Anordnungen „Spielen“ und „Studieren“. Wenn dir die Kamerabewegung nicht bekommt, stell sie im Menü „Ansicht“ ab.</translation>
    </message>
    <message>
        <source>Views and layouts</source>
        <translation>Ansichten und Anordnungen</translation>
    </message>
    <message>
        <source>Where a number comes from</source>
        <translation>Woher eine Zahl stammt</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Deine Wertung</translation>
    </message>
    <message>
        <source>qtboard &amp;Help</source>
        <translation>qtboard-&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Nothing in Help has any of those words.</source>
        <translation>Keine Hilfeseite enthält eines dieser Wörter.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Search Help</source>
        <translation>Hilfe durchsuchen</translation>
    </message>
    <message>
        <source>qtboard Help</source>
        <translation>qtboard-Hilfe</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Lost {points}–{conceded}</source>
        <translation>{points}–{conceded} verloren</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Won {points}–{conceded}</source>
        <translation>{points}–{conceded} gewonnen</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message numerus="yes">
        <source>a regime has at most %n lines of settings</source>
        <comment>a regime has at most %n line of settings</comment>
        <translation>
            <numerusform>ein Regelwerk hat höchstens %n Zeile mit Einstellungen</numerusform>
            <numerusform>ein Regelwerk hat höchstens %n Zeilen mit Einstellungen</numerusform>
        </translation>
    </message>
    <message>
        <source>a scenario is {value}, but must be a JSON object with a regime</source>
        <translation>ein Szenario ist {value}, muss aber ein JSON-Objekt mit regime sein</translation>
    </message>
    <message numerus="yes">
        <source>a setting has at most %n characters</source>
        <comment>a setting has at most %n character</comment>
        <translation>
            <numerusform>eine Einstellung hat höchstens %n Zeichen</numerusform>
            <numerusform>eine Einstellung hat höchstens %n Zeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>a whole number from {low} to {high}</source>
        <translation>eine ganze Zahl von {low} bis {high}</translation>
    </message>
    <message>
        <source>base cannot be overridden</source>
        <translation>base lässt sich nicht überschreiben</translation>
    </message>
    <message>
        <source>base is missing. It must be one of {names}</source>
        <translation>base fehlt. Erlaubt sind {names}</translation>
    </message>
    <message>
        <source>base is {value}, but must be one of {names}</source>
        <translation>base ist {value}, muss aber einer dieser Namen sein: {names}</translation>
    </message>
    <message>
        <source>format is {value}: a newer qtboard wrote this. This one reads format {format}</source>
        <translation>format ist {value}: Das stammt von einem neueren qtboard. Dieses liest Format {format}</translation>
    </message>
    <message>
        <source>from {low} to {high}</source>
        <translation>ein Wert von {low} bis {high}</translation>
    </message>
    <message numerus="yes">
        <source>id is {value}, but must be text or a finite number, of at most %n characters</source>
        <comment>id is {value}, but must be text or a finite number, of at most %n character</comment>
        <translation>
            <numerusform>id ist {value}, muss aber ein Text oder eine endliche Zahl mit höchstens %n Zeichen sein</numerusform>
            <numerusform>id ist {value}, muss aber ein Text oder eine endliche Zahl mit höchstens %n Zeichen sein</numerusform>
        </translation>
    </message>
    <message>
        <source>it cannot be made a folder ({reason})</source>
        <translation>der Ordner lässt sich nicht anlegen ({reason})</translation>
    </message>
    <message>
        <source>it cannot be read ({reason})</source>
        <translation>die Datei lässt sich nicht lesen ({reason})</translation>
    </message>
    <message>
        <source>it cannot be written ({reason})</source>
        <translation>die Datei lässt sich nicht schreiben ({reason})</translation>
    </message>
    <message>
        <source>it has no scenario. Give one JSON object, or one a line</source>
        <translation>die Datei enthält kein Szenario. Gib ein JSON-Objekt an oder eines pro Zeile</translation>
    </message>
    <message>
        <source>it has several scenarios, and a match starts from one</source>
        <translation>sie enthält mehrere Szenarien, ein Match beginnt aber mit einem</translation>
    </message>
    <message>
        <source>it is larger than the limit of {size} MB</source>
        <translation>die Datei ist größer als die erlaubten {size} MB</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>der Inhalt ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>it is not JSON from column {column}, at {text}. {advice}</source>
        <translation>ab Spalte {column}, bei {text}, ist das kein JSON. {advice}</translation>
    </message>
    <message>
        <source>it is not a number</source>
        <translation>das ist keine Zahl</translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation>das ist keine Textdatei</translation>
    </message>
    <message>
        <source>its layout cannot be kept ({reason}). Save under another name</source>
        <translation>der Aufbau der Datei lässt sich nicht erhalten ({reason}). Speichere unter einem anderen Namen</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>einer der Werte {choices}</translation>
    </message>
    <message>
        <source>regime is missing. It must be a file, an object with a base, or one of {names}</source>
        <translation>regime fehlt. Erwartet wird eine Datei, ein Objekt mit base oder einer dieser Namen: {names}</translation>
    </message>
    <message>
        <source>regime is {value}, but must be an existing file or one of {names}</source>
        <translation>regime ist {value}, muss aber eine vorhandene Datei oder einer dieser Namen sein: {names}</translation>
    </message>
    <message>
        <source>scenario must hold only what JSON can: {reason}</source>
        <translation>scenario darf nur enthalten, was JSON darstellen kann: {reason}</translation>
    </message>
    <message>
        <source>several of your regimes are called {name}. Give one of the files {paths}</source>
        <translation>mehrere eigene Regelwerke heißen {name}. Bitte eine der Dateien {paths} angeben</translation>
    </message>
    <message>
        <source>the comma is ambiguous; write {thousands} or {decimal}</source>
        <translation>das Komma ist mehrdeutig; schreib {thousands} oder {decimal}</translation>
    </message>
    <message>
        <source>the list that starts here is never closed with ]</source>
        <translation>die Liste, die hier beginnt, wird nie mit ] geschlossen</translation>
    </message>
    <message>
        <source>the settings are {value}, but must be tables by section, as in a regime file</source>
        <translation>die Einstellungen sind {value}, müssen aber Tabellen je Abschnitt sein, wie in einer Regelwerkdatei</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>what starts here is cut short: a closing bracket is missing</source>
        <translation>was hier beginnt, bricht ab: Eine schließende Klammer fehlt</translation>
    </message>
    <message>
        <source>{file}, line {line}</source>
        <translation>{file}, Zeile {line}</translation>
    </message>
    <message>
        <source>{key} is given twice. Keep only one</source>
        <translation>{key} kommt doppelt vor. Behalte nur einen Eintrag</translation>
    </message>
    <message>
        <source>{key} is inside [{section}], but must come before the first section</source>
        <translation>{key} steht in [{section}], gehört aber vor den ersten Abschnitt</translation>
    </message>
    <message>
        <source>{key} is missing. It must be {allowed}</source>
        <translation>{key} fehlt. Erlaubt ist {allowed}</translation>
    </message>
    <message>
        <source>{key} is not a known key outside a section. Did you mean {nearest}, under [{section}]?</source>
        <translation>{key} ist außerhalb eines Abschnitts kein bekannter Schlüssel. Meintest du {nearest} unter [{section}]?</translation>
    </message>
    <message>
        <source>{key} is not a known key. Did you mean {nearest}?</source>
        <translation>{key} ist kein bekannter Schlüssel. Meintest du {nearest}?</translation>
    </message>
    <message>
        <source>{key} is not a known key. Did you mean {nearest}? The keys here are {keys}</source>
        <translation>{key} ist kein bekannter Schlüssel. Meintest du {nearest}? Hier gibt es die Schlüssel {keys}</translation>
    </message>
    <message>
        <source>{key} is {value}, but must be a section of settings, such as {example}</source>
        <translation>{key} ist {value}, muss aber ein Abschnitt mit Einstellungen sein, etwa {example}</translation>
    </message>
    <message>
        <source>{key} is {value}, but must be an object with the keys {keys}</source>
        <translation>{key} ist {value}, muss aber ein Objekt mit den Schlüsseln {keys} sein</translation>
    </message>
    <message numerus="yes">
        <source>{key} is {value}, but must be text in quotes, of at most %n characters</source>
        <comment>{key} is {value}, but must be text in quotes, of at most %n character</comment>
        <translation>
            <numerusform>{key} ist {value}, muss aber Text in Anführungszeichen mit höchstens %n Zeichen sein</numerusform>
            <numerusform>{key} ist {value}, muss aber Text in Anführungszeichen mit höchstens %n Zeichen sein</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} is {value}, but must be {allowed}</source>
        <translation>{key} ist {value}, erlaubt ist aber {allowed}</translation>
    </message>
    <message>
        <source>{key} is {value}, but {reason}. It must be {allowed}</source>
        <translation>{key} ist {value}, aber {reason}. Erlaubt ist {allowed}</translation>
    </message>
    <message>
        <source>{message}. A bare number is in {si}. Did you mean &quot;{meant}&quot;?</source>
        <translation>{message}. Eine Zahl ohne Einheit gilt als {si}. Meintest du &quot;{meant}&quot;?</translation>
    </message>
    <message>
        <source>{place}: {message}</source>
        <translation>{place}: {message}</translation>
    </message>
    <message>
        <source>{text} cannot be read. {advice}</source>
        <translation>{text} lässt sich nicht lesen. {advice}</translation>
    </message>
    <message>
        <source>“{unit}” is not one of its units ({units})</source>
        <translation>„{unit}“ ist keine passende Einheit ({units})</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>qtboard will be in this language the next time it starts.</source>
        <translation>qtboard erscheint ab dem nächsten Start in dieser Sprache.</translation>
    </message>
    <message>
        <source>{language} (model-translated)</source>
        <translation>{language} (von KI-Modell übersetzt)</translation>
    </message>
</context>
<context>
    <name>LayoutSwitch</name>
    <message>
        <source>A large table, and little else ({key})</source>
        <translation>Ein großer Tisch und sonst wenig ({key})</translation>
    </message>
    <message>
        <source>All settings, large plots, the log and the coach ({key})</source>
        <translation>Alle Einstellungen, große Diagramme, Protokoll und Coach ({key})</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studieren</translation>
    </message>
</context>
<context>
    <name>League</name>
    <message numerus="yes">
        <source>%n matches in all.</source>
        <comment>%n match in all.</comment>
        <translation>
            <numerusform>Insgesamt %n Match.</numerusform>
            <numerusform>Insgesamt %n Matches.</numerusform>
        </translation>
    </message>
    <message>
        <source>A game cannot end level.</source>
        <translation>Ein Spiel kann nicht unentschieden enden.</translation>
    </message>
    <message>
        <source>Bye for {red}</source>
        <translation>Freilos für {red}</translation>
    </message>
    <message>
        <source>First place: {names}</source>
        <translation>Erster Platz: {names}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Games lost</source>
        <translation>Spiele verloren</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Spiele gewonnen</translation>
    </message>
    <message>
        <source>Handicaps</source>
        <translation>Handicaps</translation>
    </message>
    <message>
        <source>Head start for {name}: {points}.</source>
        <translation>Vorgabe für {name}: {points}.</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>K.-o.-System</translation>
    </message>
    <message>
        <source>League Night</source>
        <translation>Ligaabend</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matches</translation>
    </message>
    <message>
        <source>Most matches won comes first. Ties go by matches won among those tied, then games won less lost, then points for less against, then points for. A bye counts for nothing.</source>
        <translation>Vorn liegt, wer die meisten Matches gewonnen hat. Bei Gleichstand zählen die Siege untereinander, dann die Spieldifferenz, die Punktdifferenz und die erzielten Punkte. Ein Freilos zählt nicht.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Next: {match}</source>
        <translation>Als Nächstes: {match}</translation>
    </message>
    <message>
        <source>One point more in every zone for {name}.</source>
        <translation>Ein Punkt mehr in jeder Zone für {name}.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Points against</source>
        <translation>Punkte kassiert</translation>
    </message>
    <message>
        <source>Points for</source>
        <translation>Punkte erzielt</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Jeder gegen jeden</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>That night is no longer in the players&apos; records.</source>
        <translation>Dieser Abend steht nicht mehr in den Spielerdaten.</translation>
    </message>
    <message>
        <source>The head start of {name} must be less than the target score.</source>
        <translation>Die Vorgabe für {name} muss kleiner sein als die Zielpunktzahl.</translation>
    </message>
    <message>
        <source>The later games of the side that is now out no longer count.</source>
        <translation>Die späteren Spiele der nun ausgeschiedenen Seite zählen nicht mehr.</translation>
    </message>
    <message>
        <source>Those who go out in the same round share a place.</source>
        <translation>Wer in derselben Runde ausscheidet, teilt sich den Platz.</translation>
    </message>
    <message>
        <source>Tick from {least} to {most} people.</source>
        <translation>Hake {least} bis {most} Personen ab.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>{name} has no partner.</source>
        <translation>{name} hat keinen Partner.</translation>
    </message>
    <message>
        <source>{red} against {blue}</source>
        <translation>{red} gegen {blue}</translation>
    </message>
    <message>
        <source>{red}–{blue} is entered, but is an unlikely score. Click its match to correct it.</source>
        <translation>{red}–{blue} ist eingetragen, aber ein unwahrscheinliches Ergebnis. Klicke zum Berichtigen auf das Match.</translation>
    </message>
    <message>
        <source>{regime} · {format} · best of {games}</source>
        <translation>{regime} · {format} · Best of {games}</translation>
    </message>
</context>
<context>
    <name>LeaguePage</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;New Night…</source>
        <translation>&amp;Neuer Abend…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Carry On &amp;Here</source>
        <translation>Hier &amp;weiterspielen</translation>
    </message>
    <message>
        <source>Correct &amp;Score</source>
        <translation>&amp;Korrigieren</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Enter &amp;Score</source>
        <translation>&amp;Eintragen</translation>
    </message>
    <message>
        <source>Enter the final score, with handicaps.</source>
        <translation>Trage den Endstand samt Handicaps ein.</translation>
    </message>
    <message>
        <source>Game of the match</source>
        <translation>Spiel des Matches</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Spiel {number}</translation>
    </message>
    <message>
        <source>League Night</source>
        <translation>Ligaabend</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matches</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Abend</translation>
    </message>
    <message>
        <source>Play It &amp;Here</source>
        <translation>Hier s&amp;pielen</translation>
    </message>
    <message>
        <source>Points of {name}</source>
        <translation>Punkte von {name}</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
</context>
<context>
    <name>LeagueSetUp</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>S&amp;tarten</translation>
    </message>
    <message>
        <source>+1 in each zone</source>
        <translation>+1 in jeder Zone</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Ein neuer Name</translation>
    </message>
    <message>
        <source>Best of</source>
        <translation>Best of</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Doppel</translation>
    </message>
    <message>
        <source>People are seeded in the order in which you tick them. Each keeps their handicap from night to night.</source>
        <translation>Gesetzt wird in der Reihenfolge, in der du abhakst. Alle behalten ihr Handicap von Abend zu Abend.</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Einzel</translation>
    </message>
    <message>
        <source>They pair off in that order. A pair has the mean of its head starts, and the +1 only if both do.</source>
        <translation>In dieser Reihenfolge entstehen die Paare. Ein Paar erhält den Mittelwert seiner Vorgaben und das +1 nur, wenn beide es haben.</translation>
    </message>
    <message>
        <source>Who is here?</source>
        <translation>Wer ist da?</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A Glancing Hit</source>
        <translation>Ein schiefer Stoß</translation>
    </message>
    <message>
        <source>A Head-On Hit</source>
        <translation>Ein zentraler Stoß</translation>
    </message>
    <message>
        <source>A puck glides on its air cushion. What share of its speed does it lose each second at a blower pressure of 400 Pa, and at 150 Pa?</source>
        <translation>Ein Puck gleitet auf seinem Luftkissen. Welchen Anteil seines Tempos verliert er pro Sekunde bei einem Gebläsedruck von 400 Pa, und bei 150 Pa?</translation>
    </message>
    <message>
        <source>A weight hits an equal one off centre, and no energy is lost. From their velocities just after the hit, at what angle do they part?</source>
        <translation>Ein Puck trifft einen gleich schweren seitlich versetzt, und keine Energie geht verloren. In welchem Winkel laufen sie nach ihren Geschwindigkeiten direkt nach dem Stoß auseinander?</translation>
    </message>
    <message>
        <source>A weight of 300 g hits one of 600 g head on. Is momentum conserved in the hit? Is energy? What is the restitution?</source>
        <translation>Ein Puck von 300 g trifft zentral auf einen von 600 g. Bleibt beim Stoß der Impuls erhalten? Und die Energie? Wie groß ist die Stoßzahl?</translation>
    </message>
    <message>
        <source>A weight slides and spins. Which stops first? Does it slide for longer than it would with no spin, which is 2.04 s?</source>
        <translation>Ein Puck gleitet und dreht sich. Was endet zuerst? Gleitet er länger als die 2,04 s, die er ohne Drall bräuchte?</translation>
    </message>
    <message>
        <source>A weight slides to rest on a level plank. From the slope of its speed, what is the coefficient of friction?</source>
        <translation>Ein Puck gleitet auf einer waagerechten Bahn aus. Welcher Reibungskoeffizient folgt aus der Steigung seiner Tempokurve?</translation>
    </message>
    <message>
        <source>At 90°. The two velocities add up to the first, and so do their squares, so they are the sides of a right triangle. The hit leaves the total momentum across at 0.</source>
        <translation>Im Winkel von 90°. Die beiden Geschwindigkeiten ergeben zusammen die erste, ebenso ihre Quadrate; sie sind also die Katheten eines rechtwinkligen Dreiecks. Der Gesamtimpuls quer bleibt beim Stoß 0.</translation>
    </message>
    <message>
        <source>Both stop at once, after 2.71 s. Slide and spin share one friction, so each lasts longer than it would alone, and the faster of the two is braked harder.</source>
        <translation>Beides endet zugleich, nach 2,71 s. Gleiten und Drehen teilen sich eine Reibung; daher dauert jedes länger als allein, und das schnellere wird stärker gebremst.</translation>
    </message>
    <message>
        <source>Drag Against Blower Pressure</source>
        <translation>Widerstand und Gebläsedruck</translation>
    </message>
    <message>
        <source>Friction from a Speed Graph</source>
        <translation>Reibung aus dem Geschwindigkeitsdiagramm</translation>
    </message>
    <message>
        <source>Launch, and wait 5 s. Set 150 Pa in Analysis › What If, then press Measure.</source>
        <translation>Starte den Puck und warte 5 s. Stell unter Analyse › Was wäre, wenn 150 Pa ein und drück dann „Messen“.</translation>
    </message>
    <message>
        <source>Physics &amp;Experiments</source>
        <translation>Physike&amp;xperimente</translation>
    </message>
    <message>
        <source>Shoot, then click the ▼ that marks the contact.</source>
        <translation>Stoß und klick dann auf das ▼, das den Kontakt markiert.</translation>
    </message>
    <message>
        <source>Shoot, then click the ▼ that marks the contact. Analysis › Vectors shows the velocities on the table.</source>
        <translation>Stoß und klick dann auf das ▼, das den Kontakt markiert. Analyse › Vektoren zeigt die Geschwindigkeiten auf dem Tisch.</translation>
    </message>
    <message>
        <source>Shoot, then point at the ends of the curves. Try another spin with Analysis › What If.</source>
        <translation>Stoß und zeig dann auf die Enden der Kurven. Probier unter Analyse › Was wäre, wenn einen anderen Drall.</translation>
    </message>
    <message>
        <source>Shoot, then press Measure and drag the region&apos;s edges along the slide.</source>
        <translation>Stoß, drück dann „Messen“ und zieh die Ränder des Bereichs entlang der Kurve.</translation>
    </message>
    <message>
        <source>Slide and Spin End Together</source>
        <translation>Gleiten und Drehen enden zugleich</translation>
    </message>
    <message>
        <source>The drag rate is 0.234 /s at 400 Pa, and 0.304 /s at 150 Pa. Less pressure makes a thinner cushion, and this model takes drag to grow as one over the gap.</source>
        <translation>Die Bremsrate beträgt 0,234 /s bei 400 Pa und 0,304 /s bei 150 Pa. Weniger Druck macht das Luftkissen dünner, und in diesem Modell ist der Widerstand umgekehrt proportional zum Luftspalt.</translation>
    </message>
    <message>
        <source>The experiment is set up. Its question is beside the plots.</source>
        <translation>Das Experiment ist aufgebaut. Die Frage steht neben den Diagrammen.</translation>
    </message>
    <message>
        <source>The momentum is 0.600 kg·m/s before and after. The energy falls from 0.600 to 0.456 J. They close at 2.0 m/s and part at 1.6 m/s, so the restitution is 0.8.</source>
        <translation>Der Impuls beträgt davor und danach 0,600 kg·m/s. Die Energie sinkt von 0,600 auf 0,456 J. Sie nähern sich mit 2,0 m/s und trennen sich mit 1,6 m/s; die Stoßzahl ist also 0,8.</translation>
    </message>
    <message>
        <source>The speed falls by 0.7355 m/s each second. That is μg, so μ = 0.7355 / 9.807 = 0.075, whatever the mass.</source>
        <translation>Das Tempo sinkt pro Sekunde um 0,7355 m/s. Das ist μg, also μ = 0,7355 / 9,807 = 0,075, unabhängig von der Masse.</translation>
    </message>
</context>
<context>
    <name>LineComboBox</name>
    <message>
        <source>Line of play</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Line of play ([ and ])</source>
        <translation>Variante ([ und ])</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Esc leaves full screen.</source>
        <translation>Esc beendet das Vollbild.</translation>
    </message>
</context>
<context>
    <name>MatchRecovery</name>
    <message>
        <source>&amp;Carry On</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>&amp;Earlier Matches…</source>
        <translation>Frühere &amp;Matches…</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Nicht jetzt</translation>
    </message>
    <message>
        <source>qtboard did not close properly, but your match is safe.

{match}

You can also open it later, from Earlier Matches in the Game menu.</source>
        <translation>qtboard wurde nicht richtig beendet, aber dein Match ist gesichert.

{match}

Du kannst es auch später öffnen, über „Frühere Matches“ im Menü „Spiel“.</translation>
    </message>
</context>
<context>
    <name>MeasureMenu</name>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Fit to &amp;Tracks…</source>
        <translation>A&amp;n Spuren anpassen…</translation>
    </message>
    <message>
        <source>Fit to Tracks</source>
        <translation>An Spuren anpassen</translation>
    </message>
    <message>
        <source>Measure with a Sto&amp;pwatch…</source>
        <translation>Mit Sto&amp;ppuhr messen…</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
</context>
<context>
    <name>Measuring</name>
    <message numerus="yes">
        <source>Give at least %n readings, or none to skip this step.</source>
        <comment>Give at least %n reading, or none to skip this step.</comment>
        <translation>
            <numerusform>Gib mindestens %n Messwert ein, oder keinen, um den Schritt zu überspringen.</numerusform>
            <numerusform>Gib mindestens %n Messwerte ein, oder keinen, um den Schritt zu überspringen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}: {fault}.</source>
        <translation>Zeile {row}: {fault}.</translation>
    </message>
    <message>
        <source>Saved “{name}” as {path}.</source>
        <translation>„{name}“ als {path} gespeichert.</translation>
    </message>
    <message>
        <source>Saved “{name}” as {path}. This match now uses it.</source>
        <translation>„{name}“ als {path} gespeichert. Es gilt jetzt für dieses Match.</translation>
    </message>
    <message>
        <source>{field} is missing</source>
        <translation>{field} fehlt</translation>
    </message>
    <message>
        <source>{field} is {value}, but must be {allowed}</source>
        <translation>{field} ist {value}, erlaubt ist aber {allowed}</translation>
    </message>
    <message>
        <source>{field} is {value}, but {reason}</source>
        <translation>{field} ist {value}, aber {reason}</translation>
    </message>
    <message>
        <source>{setting} is {verdict}.
95 % interval: {interval}</source>
        <translation>{setting} – {verdict}.
95-%-Intervall: {interval}</translation>
    </message>
    <message>
        <source>{setting}: {value}
95 % interval: {interval}</source>
        <translation>{setting}: {value}
95-%-Intervall: {interval}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Analysis</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;In Practice</source>
        <translation>I&amp;m Training</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Wiederholung</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>Z&amp;oom</translation>
    </message>
    <message>
        <source>L&amp;ines</source>
        <translation>Var&amp;ianten</translation>
    </message>
    <message>
        <source>On the &amp;Table</source>
        <translation>Auf dem &amp;Tisch</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>R&amp;egime</source>
        <translation>&amp;Regelwerk</translation>
    </message>
    <message>
        <source>Re&amp;feree</source>
        <translation>S&amp;chiedsrichter</translation>
    </message>
</context>
<context>
    <name>MotionAidsController</name>
    <message>
        <source>&amp;Momentum</source>
        <translation>&amp;Impuls</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>&amp;Vectors</source>
        <translation>&amp;Vektoren</translation>
    </message>
    <message>
        <source>&amp;Velocity</source>
        <translation>&amp;Geschwindigkeit</translation>
    </message>
    <message>
        <source>Centre of &amp;Mass</source>
        <translation>Sc&amp;hwerpunkt</translation>
    </message>
    <message>
        <source>Stro&amp;boscopic Trail</source>
        <translation>Stro&amp;boskopspur</translation>
    </message>
</context>
<context>
    <name>MotionMarksItem</name>
    <message>
        <source>&amp;Trails and Impacts</source>
        <translation>S&amp;puren und Aufpralle</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>This is the replay. Go back to live, or play from here.</source>
        <translation>Das ist die Wiederholung. Geh zurück zu Live oder spiel ab hier.</translation>
    </message>
</context>
<context>
    <name>NewMatch</name>
    <message>
        <source>Based on {base}. {changes}, and {count} more.</source>
        <translation>Basiert auf {base}. {changes} und {count} mehr.</translation>
    </message>
    <message>
        <source>Based on {base}. {changes}.</source>
        <translation>Basiert auf {base}. {changes}.</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>The same as {base}.</source>
        <translation>Genau wie {base}.</translation>
    </message>
    <message>
        <source>{file} (cannot be read)</source>
        <translation>{file} (nicht lesbar)</translation>
    </message>
    <message>
        <source>{name}, as it is now</source>
        <translation>{name}, aktueller Stand</translation>
    </message>
</context>
<context>
    <name>NewMatchActions</name>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Neues Match…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>&amp;Revanche</translation>
    </message>
</context>
<context>
    <name>NewMatchDialog</name>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>+1 in each zone</source>
        <translation>+1 in jeder Zone</translation>
    </message>
    <message>
        <source>A bot is a program, and can do all that you can. Start only one that you trust.</source>
        <translation>Ein Bot ist ein Programm mit all deinen Rechten. Starte nur einen, dem du vertraust.</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Bot wählen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>It starts as a novice, and follows your rating.</source>
        <translation>Er beginnt als Anfänger und folgt deiner Wertung.</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Neues Match</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Auf dem Tisch</translation>
    </message>
    <message>
        <source>Python files (*.py)</source>
        <translation>Python-Dateien (*.py)</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Das Match</translation>
    </message>
    <message>
        <source>Two computers play, and you watch.</source>
        <translation>Zwei Computer spielen, und du schaust zu.</translation>
    </message>
    <message>
        <source>Your regimes</source>
        <translation>Deine Regelwerke</translation>
    </message>
    <message>
        <source>{name} is rated {rating}.</source>
        <translation>{name} hat die Wertung {rating}.</translation>
    </message>
</context>
<context>
    <name>NoteDialog</name>
    <message>
        <source>A note can have at most {count} characters.</source>
        <translation>Eine Notiz darf höchstens {count} Zeichen haben.</translation>
    </message>
    <message>
        <source>Ctrl+Enter keeps the note. An empty note is removed.</source>
        <translation>Strg+Eingabe übernimmt die Notiz. Eine leere Notiz wird entfernt.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>NotesController</name>
    <message>
        <source>&amp;Note on This Moment…</source>
        <translation>&amp;Notiz zu diesem Moment…</translation>
    </message>
    <message>
        <source>Next Note</source>
        <translation>Nächste Notiz</translation>
    </message>
    <message>
        <source>Note: {text}</source>
        <translation>Notiz: {text}</translation>
    </message>
    <message>
        <source>Previous Note</source>
        <translation>Vorige Notiz</translation>
    </message>
</context>
<context>
    <name>PathComparisonWidget</name>
    <message>
        <source>&amp;Path</source>
        <translation>&amp;Weg</translation>
    </message>
    <message>
        <source>- - before</source>
        <translation>- - vorher</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Plots of the real and simulated motion</source>
        <translation>Diagramme der echten und der simulierten Bewegung</translation>
    </message>
    <message>
        <source>Real and simulated paths on the table</source>
        <translation>Echte und simulierte Wege auf dem Tisch</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drall</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Track {name}, {start} to {end} s</source>
        <translation>Spur {name}, {start} bis {end} s</translation>
    </message>
    <message>
        <source>— fitted</source>
        <translation>— angepasst</translation>
    </message>
    <message>
        <source>▬ real</source>
        <translation>▬ echt</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name may have at most {count} characters.</source>
        <translation>Ein Name darf höchstens {count} Zeichen haben.</translation>
    </message>
    <message>
        <source>Against a bot</source>
        <translation>Gegen einen Bot</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Zielhilfe</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Doppel</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Not rated: {reason}</source>
        <translation>Nicht gewertet: {reason}</translation>
    </message>
    <message>
        <source>Regime changed</source>
        <translation>Regelwerk geändert</translation>
    </message>
    <message>
        <source>Set-up position</source>
        <translation>Aufgebaute Stellung</translation>
    </message>
    <message>
        <source>Steadiness by Touch: ±{speed} % in speed, and ±{aim} in aim. The coach allows for it.</source>
        <translation>Konstanz mit „Gefühl“: ±{speed} % im Tempo und ±{aim} in der Richtung. Der Coach berücksichtigt sie.</translation>
    </message>
    <message>
        <source>Take-back</source>
        <translation>Zurücknahme</translation>
    </message>
    <message>
        <source>The players&apos; records were damaged, so new ones begin. The old file is now {file}.</source>
        <translation>Die Spielerdaten waren beschädigt, daher beginnen neue. Die alte Datei heißt jetzt {file}.</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>Es gibt schon einen Spieler namens {name}.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Gib einen Namen ein.</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>Eingetragen</translation>
    </message>
    <message>
        <source>Unnamed player</source>
        <translation>Spieler ohne Namen</translation>
    </message>
    <message numerus="yes">
        <source>Won {won} of %n matches.</source>
        <comment>Won {won} of %n match.</comment>
        <translation>
            <numerusform>{won} von %n Match gewonnen.</numerusform>
            <numerusform>{won} von %n Matches gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>a newer qtboard wrote it. Update qtboard to keep results and ratings</source>
        <translation>ein neueres qtboard hat sie geschrieben. Aktualisiere qtboard, um Ergebnisse und Wertungen zu speichern</translation>
    </message>
    <message>
        <source>the players&apos; records cannot be read or written ({reason})</source>
        <translation>die Spielerdaten lassen sich nicht lesen oder schreiben ({reason})</translation>
    </message>
    <message>
        <source>{name} is now rated {rating} out of 100</source>
        <translation>{name} hat jetzt die Wertung {rating} von 100</translation>
    </message>
</context>
<context>
    <name>PeopleMenu</name>
    <message>
        <source>&amp;Drill This Position</source>
        <translation>Diese Stellung &amp;üben</translation>
    </message>
    <message>
        <source>Drills and Pu&amp;zzles…</source>
        <translation>&amp;Übungen und Aufgaben…</translation>
    </message>
    <message>
        <source>Lea&amp;gue Night…</source>
        <translation>Ligaa&amp;bend…</translation>
    </message>
    <message>
        <source>P&amp;layers…</source>
        <translation>Spie&amp;ler…</translation>
    </message>
</context>
<context>
    <name>PlayerForm</name>
    <message>
        <source>A bot from a file…</source>
        <translation>Bot aus einer Datei…</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>All-round</source>
        <translation>Allrounder</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Zielhilfe</translation>
    </message>
    <message>
        <source>Assisted: line the shot up with a preview, by mouse or keyboard.</source>
        <translation>Zielhilfe: Stell den Stoß mit Vorschau ein, per Maus oder Tastatur.</translation>
    </message>
    <message>
        <source>Bot: {name}</source>
        <translation>Bot: {name}</translation>
    </message>
    <message>
        <source>Even game</source>
        <translation>Ebenbürtig</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Other strength</source>
        <translation>Andere Stärke</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Stoßart</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>The computer&apos;s strength, from 0 to 100</source>
        <translation>Die Stärke des Computers, von 0 bis 100</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Gefühl</translation>
    </message>
    <message>
        <source>Touch: push the weight with the mouse. The skill is your own.</source>
        <translation>Gefühl: Schieb den Puck mit der Maus. Es zählt dein eigenes Können.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Banker</source>
        <translation>Bandenspieler</translation>
    </message>
    <message>
        <source>Blaster</source>
        <translation>Draufgänger</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Verein</translation>
    </message>
    <message>
        <source>Drifts and delays, and jumps at every wind-up. Line up one shot, and play another.</source>
        <translation>Führt den Puck, verzögert und zuckt bei jedem Ausholen. Deute einen Schuss an und spiel einen anderen.</translation>
    </message>
    <message>
        <source>Feeder</source>
        <translation>Zuspieler</translation>
    </message>
    <message>
        <source>Feeder of overs</source>
        <translation>Zuspieler für Overs</translation>
    </message>
    <message>
        <source>Feeder of straights</source>
        <translation>Zuspieler für gerade Schüsse</translation>
    </message>
    <message>
        <source>Feeder of unders</source>
        <translation>Zuspieler für Unders</translation>
    </message>
    <message>
        <source>Keeper</source>
        <translation>Torwart</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Shoots at once, hard and straight, and defends far from its goal. Bank under it.</source>
        <translation>Schießt sofort, hart und gerade, und verteidigt weit vor dem Tor. Spiel über Bande hinter ihn.</translation>
    </message>
    <message>
        <source>Shoots off the rails, and hangs back for your banks. Shoot straight at the corners.</source>
        <translation>Schießt über Bande und wartet hinten auf deine Bandenschüsse. Schieß gerade auf die Ecken.</translation>
    </message>
    <message>
        <source>Strength {number}</source>
        <translation>Spielstärke {number}</translation>
    </message>
    <message>
        <source>The feeder banks to the corner across from the rail.</source>
        <translation>Der Zuspieler schießt über Bande in die Ecke gegenüber der Bande.</translation>
    </message>
    <message>
        <source>The feeder banks to the corner beside the rail.</source>
        <translation>Der Zuspieler schießt über Bande in die Ecke neben der Bande.</translation>
    </message>
    <message>
        <source>The feeder plays crosses and cuts at you.</source>
        <translation>Der Zuspieler schießt Crosses und Cuts auf dein Tor.</translation>
    </message>
    <message>
        <source>The feeder plays shots of every kind at you.</source>
        <translation>Der Zuspieler schießt auf jede Art auf dein Tor.</translation>
    </message>
    <message>
        <source>The keeper defends, and sends the puck gently back.</source>
        <translation>Der Torwart verteidigt und spielt den Puck sanft zurück.</translation>
    </message>
    <message>
        <source>Trickster</source>
        <translation>Trickser</translation>
    </message>
    <message>
        <source>{key} is {value}, but the style must be one of {styles}</source>
        <translation>{key} ist {value}, aber der Stil muss einer von {styles} sein</translation>
    </message>
    <message>
        <source>{key} is {value}, but this game has no styles</source>
        <translation>{key} ist {value}, aber dieses Spiel hat keine Stile</translation>
    </message>
    <message>
        <source>{name} and {partner}</source>
        <translation>{name} und {partner}</translation>
    </message>
    <message>
        <source>{name} win</source>
        <translation>{name} gewinnen</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gewinnt</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>A match is rated if it is played from the start, by your own hand, with no take-back.</source>
        <translation>Ein Match wird gewertet, wenn es von Anfang an, aus eigener Hand und ohne Zurücknahme gespielt wird.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete {name}, with all their results and drills? This cannot be undone.</source>
        <translation>{name} mit allen Ergebnissen und Übungen löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Finish a match or try a drill, and it is kept here under the name given in New Match.</source>
        <translation>Beende ein Match oder versuch eine Übung; beides steht dann hier unter dem Namen aus „Neues Match“.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Not rated yet</source>
        <translation>Noch ohne Wertung</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Fortschritt in</translation>
    </message>
    <message>
        <source>Rated {rating}</source>
        <translation>Wertung {rating}</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Steadiness is not known yet. Twenty tries by Touch in a drill with a target measure it.</source>
        <translation>Die Konstanz ist noch unbekannt. Zwanzig Versuche mit „Gefühl“ in einer Übung mit Zielring messen sie.</translation>
    </message>
    <message>
        <source>The computer at this strength is an even game. Two times in three, the truth is within the ±.</source>
        <translation>Der Computer ist mit dieser Stärke ebenbürtig. In zwei von drei Fällen liegt der wahre Wert innerhalb des ±.</translation>
    </message>
</context>
<context>
    <name>PlayheadLabel</name>
    <message>
        <source>Time and place in the match</source>
        <translation>Zeit und Stelle im Match</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>A hand drives the mallet, so only the puck is measured.</source>
        <translation>Den Schläger führt eine Hand, daher wird nur der Puck gemessen.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Contact at {time}</source>
        <translation>Kontakt bei {time}</translation>
    </message>
    <message>
        <source>Drag rate, −change / (mean × Δt): {value}</source>
        <translation>Bremsrate, −Änderung / (Mittel × Δt): {value}</translation>
    </message>
    <message>
        <source>Friction, −slope / g: {value}</source>
        <translation>Reibung, −Steigung / g: {value}</translation>
    </message>
    <message>
        <source>Impulse {impulse} N·s.</source>
        <translation>Kraftstoß {impulse} N·s.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>No spin</source>
        <translation>Kein Drall</translation>
    </message>
    <message>
        <source>Nothing moves all through this region.</source>
        <translation>Nichts bewegt sich im ganzen Bereich.</translation>
    </message>
    <message>
        <source>Rebound at {time}</source>
        <translation>Abpraller bei {time}</translation>
    </message>
    <message>
        <source>Restitution {value}.</source>
        <translation>Stoßzahl {value}.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>They part at {angle}.</source>
        <translation>Winkel danach {angle}.</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>pin {number}</source>
        <translation>angeheftet {number}</translation>
    </message>
    <message>
        <source>what if</source>
        <translation>Alternative</translation>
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
        <translation>Δt = {length} s, von {first} bis {last} s</translation>
    </message>
</context>
<context>
    <name>PlotsPanel</name>
    <message>
        <source>&amp;Plotted Quantities</source>
        <translation>Dargestellte &amp;Größen</translation>
    </message>
    <message>
        <source>Box Zoom</source>
        <translation>Rahmenzoom</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Drag a box to zoom to it, in place of panning</source>
        <translation>Ziehen zoomt auf einen Rahmen, statt zu verschieben</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Keep a shot in the plots, to lay it over others</source>
        <translation>Einen Stoß in den Diagrammen behalten, um ihn über andere zu legen</translation>
    </message>
    <message>
        <source>Left and Right step by a tick, and with Shift by an event. Plus and minus zoom. 1 and 2 put the region&apos;s ends at the playhead, and Enter measures the nearest contact.</source>
        <translation>Links und Rechts gehen einen Zeitschritt weiter, mit Umschalt ein Ereignis. Plus und Minus zoomen. 1 und 2 setzen die Enden des Bereichs auf die Abspielposition, und die Eingabetaste misst den nächsten Kontakt.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Measure the curves over a region</source>
        <translation>Die Kurven in einem Bereich messen</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Pin This Shot</source>
        <translation>Diesen Stoß anheften</translation>
    </message>
    <message>
        <source>Pin the What-If</source>
        <translation>Die Alternative anheften</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Save the plots as a picture or as numbers</source>
        <translation>Die Diagramme als Bild oder als Zahlen speichern</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Show the whole shot or rally. A double click on a plot follows the playhead again</source>
        <translation>Den ganzen Spielzug zeigen. Nach einem Doppelklick folgt das Diagramm wieder der Abspielposition</translation>
    </message>
    <message>
        <source>Totals and centre of mass</source>
        <translation>Summen und Schwerpunkt</translation>
    </message>
    <message>
        <source>Unpin All</source>
        <translation>Alle lösen</translation>
    </message>
    <message>
        <source>View All</source>
        <translation>Alles zeigen</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Arrows move it, finely with Shift. Enter puts it down. Esc cancels.</source>
        <translation>Pfeiltasten verschieben, mit Umschalt fein. Eingabe setzt ab, Esc bricht ab.</translation>
    </message>
    <message>
        <source>Those weights in hand do not fit the turns, the hammer and the weights on the plank.</source>
        <translation>Diese übrigen Pucks passen nicht zur Reihenfolge, zum Hammer und zu den Pucks auf der Bahn.</translation>
    </message>
    <message>
        <source>You are {side}, and shoot next.</source>
        <translation>Du bist {side} und als Nächstes dran.</translation>
    </message>
</context>
<context>
    <name>PracticeBar</name>
    <message>
        <source>Add Blue</source>
        <translation>+ Blau</translation>
    </message>
    <message>
        <source>Add Red</source>
        <translation>+ Rot</translation>
    </message>
    <message>
        <source>Back to the Match</source>
        <translation>Zum Match</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Give the position a score, then ask the coach or play it out</source>
        <translation>Der Stellung einen Spielstand geben, dann den Coach fragen oder zu Ende spielen</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Startwinkel</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Starttempo</translation>
    </message>
    <message>
        <source>Launch spin</source>
        <translation>Startdrall</translation>
    </message>
    <message>
        <source>Launch the puck from its place (Enter)</source>
        <translation>Den Puck von seinem Platz starten (Eingabe)</translation>
    </message>
    <message>
        <source>Leave practice</source>
        <translation>Training verlassen</translation>
    </message>
    <message>
        <source>Put a blue weight on the plank</source>
        <translation>Einen blauen Puck auf die Bahn legen</translation>
    </message>
    <message>
        <source>Put a red weight on the plank</source>
        <translation>Einen roten Puck auf die Bahn legen</translation>
    </message>
    <message>
        <source>Put everything back where you placed it (Backspace)</source>
        <translation>Alles dorthin zurücklegen, wo du es platziert hast (Rücktaste)</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Save the position and the shot as a scenario</source>
        <translation>Stellung und Stoß als Szenario speichern</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Set Up Again</source>
        <translation>Neu aufbauen</translation>
    </message>
    <message>
        <source>Set the Score…</source>
        <translation>Spielstand setzen…</translation>
    </message>
    <message>
        <source>Set the position up again after every shot</source>
        <translation>Die Stellung nach jedem Versuch neu aufbauen</translation>
    </message>
    <message>
        <source>Take every weight off</source>
        <translation>Alle Pucks entfernen</translation>
    </message>
</context>
<context>
    <name>PracticeController</name>
    <message>
        <source>No position has been set up yet. Drag something into place first.</source>
        <translation>Es ist noch keine Stellung aufgebaut. Zieh zuerst etwas an seinen Platz.</translation>
    </message>
</context>
<context>
    <name>PracticeMenu</name>
    <message>
        <source>&amp;Back to the Match</source>
        <translation>Zu&amp;rück zum Match</translation>
    </message>
    <message>
        <source>&amp;Practise This Position</source>
        <translation>Diese Stellung &amp;trainieren</translation>
    </message>
    <message>
        <source>Pic&amp;k Up the Next Piece</source>
        <translation>Nächsten &amp;Puck aufnehmen</translation>
    </message>
    <message>
        <source>Practise A&amp;gainst</source>
        <translation>Trainieren &amp;gegen</translation>
    </message>
    <message>
        <source>Save as a S&amp;cenario…</source>
        <translation>Als S&amp;zenario speichern…</translation>
    </message>
    <message>
        <source>Save the Scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Als {file} gespeichert.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Set &amp;Up Again</source>
        <translation>&amp;Neu aufbauen</translation>
    </message>
    <message>
        <source>Set the Sc&amp;ore…</source>
        <translation>Spielstand set&amp;zen…</translation>
    </message>
    <message>
        <source>{about} Click the table to play.</source>
        <translation>{about} Klick zum Spielen auf den Tisch.</translation>
    </message>
    <message>
        <source>{regime} scenario</source>
        <translation>{regime} Szenario</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>The preferences file is from a newer qtboard.</source>
        <translation>Die Einstellungsdatei stammt von einem neueren qtboard.</translation>
    </message>
    <message>
        <source>The preferences file was damaged.</source>
        <translation>Die Einstellungsdatei war beschädigt.</translation>
    </message>
    <message>
        <source>{reason} It is kept as {copy}, and the defaults are in use.</source>
        <translation>{reason} Sie bleibt als {copy} erhalten, und es gelten die Standardwerte.</translation>
    </message>
    <message>
        <source>{reason} It is left as it is, and the defaults are in use.</source>
        <translation>{reason} Sie bleibt unverändert, und es gelten die Standardwerte.</translation>
    </message>
</context>
<context>
    <name>ProgressChart</name>
    <message>
        <source>Chart of progress</source>
        <translation>Diagramm des Fortschritts</translation>
    </message>
    <message>
        <source>Rated matches</source>
        <translation>Gewertete Matches</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Serien</translation>
    </message>
    <message>
        <source>Tries made, %</source>
        <translation>Gelungene Versuche, %</translation>
    </message>
</context>
<context>
    <name>Provenance</name>
    <message>
        <source>Nobody publishes this; qtboard chose it.</source>
        <translation>Das veröffentlicht niemand; qtboard hat den Wert gewählt.</translation>
    </message>
    <message>
        <source>Set in this regime.</source>
        <translation>In diesem Regelwerk festgelegt.</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>abgeleitet</translation>
    </message>
    <message>
        <source>maker</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>Regel</translation>
    </message>
</context>
<context>
    <name>ReadingsGrid</name>
    <message>
        <source>{field} in {unit}, row {row}</source>
        <translation>{field} in {unit}, Zeile {row}</translation>
    </message>
</context>
<context>
    <name>ReadoutView</name>
    <message>
        <source>Side view</source>
        <translation>Seitenansicht</translation>
    </message>
    <message>
        <source>True scale</source>
        <translation>Maßstabsgetreu</translation>
    </message>
    <message>
        <source>With the pending changes. Until then: {value}</source>
        <translation>Mit den vorgemerkten Änderungen. Bis dahin: {value}</translation>
    </message>
</context>
<context>
    <name>RealTimeMode</name>
    <message>
        <source>Click to play</source>
        <translation>Zum Spielen klicken</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pause.</translation>
    </message>
    <message>
        <source>Practice. Drag the puck or the arrow&apos;s tip, and launch it with Enter.</source>
        <translation>Training. Zieh den Puck oder die Pfeilspitze und starte ihn mit der Eingabetaste.</translation>
    </message>
    <message>
        <source>Red plays with the pointer, and Blue with the arrow keys or W, A, S and D.</source>
        <translation>Rot spielt mit der Maus, Blau mit den Pfeiltasten oder W, A, S und D.</translation>
    </message>
    <message>
        <source>Waiting for the bot…</source>
        <translation>Warten auf den Bot…</translation>
    </message>
    <message>
        <source>You play the computer, with the pointer or the arrow keys.</source>
        <translation>Du spielst gegen den Computer, mit der Maus oder den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Your mallet follows the pointer. Click to place a serve. Space pauses.</source>
        <translation>Dein Schläger folgt der Maus. Ein Klick platziert den Puck zum Anspiel. Die Leertaste pausiert.</translation>
    </message>
    <message>
        <source>{red} has the pointer. {blue} has the arrow keys, and Shift to strike.</source>
        <translation>{red} spielt mit der Maus, {blue} mit den Pfeiltasten und Umschalt zum Schlagen.</translation>
    </message>
</context>
<context>
    <name>RecentFilesMenu</name>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
</context>
<context>
    <name>RefereeLog</name>
    <message>
        <source>Referee</source>
        <translation>Schiedsrichter</translation>
    </message>
    <message>
        <source>Referee&apos;s log</source>
        <translation>Schiedsrichterprotokoll</translation>
    </message>
</context>
<context>
    <name>RegimeActions</name>
    <message>
        <source>&amp;Find a Setting</source>
        <translation>&amp;Einstellung suchen</translation>
    </message>
    <message>
        <source>&amp;Redo Regime Change</source>
        <translation>Regeländerung wieder&amp;herstellen</translation>
    </message>
    <message>
        <source>&amp;Save Regime</source>
        <translation>Regelwerk &amp;speichern</translation>
    </message>
    <message>
        <source>&amp;Undo Regime Change</source>
        <translation>Regeländerung &amp;rückgängig</translation>
    </message>
    <message>
        <source>Apply &amp;Now</source>
        <translation>&amp;Jetzt anwenden</translation>
    </message>
    <message>
        <source>Open &amp;My Regimes Folder</source>
        <translation>&amp;Ordner meiner Regelwerke öffnen</translation>
    </message>
    <message>
        <source>Regime</source>
        <translation>Regelwerk</translation>
    </message>
    <message>
        <source>Reset A&amp;ll to the Base</source>
        <translation>&amp;Alles auf die Basis zurücksetzen</translation>
    </message>
    <message>
        <source>Rules &amp;Card…</source>
        <translation>Regel&amp;karte…</translation>
    </message>
    <message>
        <source>S&amp;witch To</source>
        <translation>&amp;Wechseln zu</translation>
    </message>
    <message>
        <source>Save Regime &amp;As…</source>
        <translation>Regelwerk speichern &amp;unter…</translation>
    </message>
</context>
<context>
    <name>RegimeDock</name>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Changes apply {when}.</source>
        <translation>Änderungen gelten {when}.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene Werte</translation>
    </message>
    <message>
        <source>It can be {allowed}.</source>
        <translation>Erlaubt ist {allowed}.</translation>
    </message>
    <message>
        <source>Lower “{setting}”</source>
        <translation>„{setting}“ verringern</translation>
    </message>
    <message>
        <source>Not changed. With that, {reason}</source>
        <translation>Nicht geändert. Die Folge wäre: {reason}</translation>
    </message>
    <message>
        <source>Not changed. {reason}</source>
        <translation>Nicht geändert. {reason}</translation>
    </message>
    <message>
        <source>Raise “{setting}”</source>
        <translation>„{setting}“ erhöhen</translation>
    </message>
    <message>
        <source>Reset “{setting}” to {value}, as in {base}</source>
        <translation>„{setting}“ auf {value} zurücksetzen, wie in {base}</translation>
    </message>
    <message>
        <source>Same as {base}</source>
        <translation>Wie {base}</translation>
    </message>
    <message>
        <source>Saved “{name}” as {path}.</source>
        <translation>„{name}“ als {path} gespeichert.</translation>
    </message>
    <message>
        <source>Some changes apply {when}, and some need a new match.</source>
        <translation>Manche Änderungen gelten {when}, andere erfordern ein neues Match.</translation>
    </message>
    <message>
        <source>Some changes need a new match.</source>
        <translation>Manche Änderungen erfordern ein neues Match.</translation>
    </message>
    <message>
        <source>Source ({kind}): {note}</source>
        <translation>Quelle ({kind}): {note}</translation>
    </message>
    <message>
        <source>Source: {kind}.</source>
        <translation>Quelle: {kind}.</translation>
    </message>
    <message>
        <source>The regime as it was at this moment.</source>
        <translation>Das Regelwerk, wie es in diesem Moment war.</translation>
    </message>
    <message>
        <source>Usual values of “{setting}”</source>
        <translation>Übliche Werte für „{setting}“</translation>
    </message>
    <message>
        <source>Your regimes are in {folder}.</source>
        <translation>Deine Regelwerke liegen in {folder}.</translation>
    </message>
    <message>
        <source>not used, as “{setting}” is set</source>
        <translation>gilt nicht, da „{setting}“ gesetzt ist</translation>
    </message>
    <message>
        <source>pending: {when}</source>
        <translation>vorgemerkt: {when}</translation>
    </message>
    <message>
        <source>{base}, {count} changed</source>
        <translation>{base}, {count} geändert</translation>
    </message>
    <message>
        <source>{count} changed</source>
        <translation>{count} geändert</translation>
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
        <translation>{when}, wenn „{switch}“ an ist</translation>
    </message>
    <message>
        <source>“{setting}”</source>
        <translation>„{setting}“</translation>
    </message>
    <message>
        <source>“{setting}” cannot be {text}. It must be {allowed}</source>
        <translation>„{setting}“ kann nicht {text} sein. Erlaubt ist {allowed}</translation>
    </message>
    <message>
        <source>“{setting}” cannot be {text}: {reason}. It must be {allowed}</source>
        <translation>„{setting}“ kann nicht {text} sein: {reason}. Erlaubt ist {allowed}</translation>
    </message>
</context>
<context>
    <name>RegimeLibrary</name>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>My {base}</source>
        <translation>Mein {base}</translation>
    </message>
    <message>
        <source>{file} (cannot be read)</source>
        <translation>{file} (nicht lesbar)</translation>
    </message>
</context>
<context>
    <name>RegimePanel</name>
    <message>
        <source>All settings</source>
        <translation>Alle Einstellungen</translation>
    </message>
    <message>
        <source>Apply now</source>
        <translation>Jetzt anwenden</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>Einstellung suchen</translation>
    </message>
    <message>
        <source>Start one</source>
        <translation>Neues Match</translation>
    </message>
    <message>
        <source>Switch between inches and metric</source>
        <translation>Zwischen Zoll und metrisch wechseln</translation>
    </message>
    <message>
        <source>Switch to Study, which has every setting and its source</source>
        <translation>Zu „Studieren“ wechseln, mit allen Einstellungen und ihren Quellen</translation>
    </message>
    <message>
        <source>Switch to another regime</source>
        <translation>Zu einem anderen Regelwerk wechseln</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>metric</source>
        <translation>metrisch</translation>
    </message>
</context>
<context>
    <name>Regimes</name>
    <message>
        <source>A house game of touch: scored as Knock-Off, but an opposing weight may not be knocked off.</source>
        <translation>Ein Spiel nach Hausregeln mit viel Gefühl: gewertet wie Knock-Off, aber gegnerische Pucks dürfen nicht abgeräumt werden.</translation>
    </message>
    <message>
        <source>A house game: Horse Collar, decided by the total after nine rounds.</source>
        <translation>Ein Spiel nach Hausregeln: Horse Collar, entschieden durch die Summe nach neun Runden.</translation>
    </message>
    <message>
        <source>A house game: each side has the plank to itself, and needs one deep weight before any of them count.</source>
        <translation>Ein Spiel nach Hausregeln: Jede Seite hat die Bahn für sich und braucht einen Puck weit vorn, damit überhaupt etwas zählt.</translation>
    </message>
    <message>
        <source>As bars in Europe play it.</source>
        <translation>So wird es in europäischen Bars gespielt.</translation>
    </message>
    <message>
        <source>As bars in Europe play it. Some count a hanger as 4.</source>
        <translation>So wird es in europäischen Bars gespielt. In manchen zählt ein Hänger 4.</translation>
    </message>
    <message>
        <source>As bars in Europe play it. Some play doubles to 21.</source>
        <translation>So wird es in europäischen Bars gespielt. Manche spielen Doppel bis 21.</translation>
    </message>
    <message>
        <source>Bank shuffleboard, as one league plays it. Every rock must touch a cushion, and one over a corner is worth 5.</source>
        <translation>Banden-Shuffleboard, wie es eine Liga spielt. Jeder Stein muss eine Bande berühren, und einer über der Ecke zählt 5.</translation>
    </message>
    <message>
        <source>Baseball has nine rounds. That a tie plays another is chosen.</source>
        <translation>Baseball hat neun Runden. Dass bei Gleichstand eine weitere folgt, ist gewählt.</translation>
    </message>
    <message>
        <source>Horse Collar, as The Shuffleboard Federation and McClure Tables describe it.</source>
        <translation>Horse Collar, wie es The Shuffleboard Federation und McClure Tables beschreiben.</translation>
    </message>
    <message>
        <source>It gives both sides equal turns, always in the same order.</source>
        <translation>Beide Seiten sind gleich oft dran, immer in derselben Reihenfolge.</translation>
    </message>
    <message>
        <source>Knock-Off as bars in Europe play it: four zones worth 1 to 4, and a hanger worth 5.</source>
        <translation>Knock-Off wie in europäischen Bars: vier Zonen für 1 bis 4 Punkte, und ein Hänger zählt 5.</translation>
    </message>
    <message>
        <source>One description of Horse Collar plays to 51, another to 21.</source>
        <translation>Nach einer Beschreibung geht Horse Collar bis 51, nach einer anderen bis 21.</translation>
    </message>
    <message>
        <source>Only one description of Horse Collar has the corner.</source>
        <translation>Nur eine Beschreibung von Horse Collar kennt den Eckhänger.</translation>
    </message>
    <message>
        <source>Tap and Draw, as The Shuffleboard Federation and McClure Tables describe it. Restoring the whole position is chosen.</source>
        <translation>Tap and Draw, wie es The Shuffleboard Federation und McClure Tables beschreiben. Dass die ganze Stellung wiederhergestellt wird, ist selbst gewählt.</translation>
    </message>
    <message>
        <source>The Corner Shuffleboard Players&apos; rules.</source>
        <translation>Die Regeln der Corner Shuffleboard Players.</translation>
    </message>
    <message>
        <source>The bars do not publish this.</source>
        <translation>Die Bars veröffentlichen das nicht.</translation>
    </message>
    <message>
        <source>The league publishes no dimensions.</source>
        <translation>Die Liga veröffentlicht keine Maße.</translation>
    </message>
    <message>
        <source>The league&apos;s rules do not mention this.</source>
        <translation>Die Ligaregeln erwähnen das nicht.</translation>
    </message>
    <message>
        <source>The tournament code does not cover this game.</source>
        <translation>Die Turnierordnung gilt nicht für dieses Spiel.</translation>
    </message>
    <message>
        <source>The tournament game. Sides shoot in turn, and the weights ahead of every opposing weight score.</source>
        <translation>Das Turnierspiel. Die Seiten stoßen abwechselnd, und es punkten die Pucks, die weiter vorn liegen als alle gegnerischen.</translation>
    </message>
    <message>
        <source>The tournament game: first to seven goals, with seven seconds to get the puck back over the line.</source>
        <translation>Das Turnierspiel: bis sieben Tore, mit sieben Sekunden, um den Puck über die Linie zurückzuspielen.</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>a newer qtboard wrote this replay, in format {found}. qtboard {version} reads up to format {known}</source>
        <translation>diese Aufzeichnung stammt von einem neueren qtboard und hat Format {found}. qtboard {version} liest bis Format {known}</translation>
    </message>
    <message>
        <source>a newer qtboard, {newer}, wrote this replay, and it holds things that qtboard {version} cannot read</source>
        <translation>diese Aufzeichnung stammt vom neueren qtboard {newer} und enthält Dinge, die qtboard {version} nicht lesen kann</translation>
    </message>
    <message>
        <source>it is empty: it was cut off before its first byte</source>
        <translation>die Datei ist leer: Sie bricht vor dem ersten Byte ab</translation>
    </message>
    <message>
        <source>it is larger than the limit of {size} MB</source>
        <translation>die Datei ist größer als die erlaubten {size} MB</translation>
    </message>
    <message>
        <source>it is not a qtboard replay</source>
        <translation>das ist keine qtboard-Aufzeichnung</translation>
    </message>
    <message>
        <source>it is not a replay (.qtreplay), a regime (.toml) or a scenario (.json)</source>
        <translation>das ist weder eine Aufzeichnung (.qtreplay) noch ein Regelwerk (.toml) noch ein Szenario (.json)</translation>
    </message>
    <message>
        <source>its lines together hold more than the limit of {count} stretches and events</source>
        <translation>die Varianten enthalten zusammen mehr als die erlaubten {count} Abschnitte und Ereignisse</translation>
    </message>
    <message>
        <source>its list of contents cannot be read</source>
        <translation>das Inhaltsverzeichnis lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>line is {value}, but must be a line&apos;s name or a number from 0 to {last}</source>
        <translation>line ist {value}, muss aber der Name einer Variante oder eine Zahl von 0 bis {last} sein</translation>
    </message>
    <message>
        <source>shot is {value}, but must be from 1 to {last}</source>
        <translation>shot ist {value}, muss aber zwischen 1 und {last} liegen</translation>
    </message>
    <message>
        <source>the replay</source>
        <translation>die Aufzeichnung</translation>
    </message>
    <message>
        <source>the replay has been altered or damaged: {reason}</source>
        <translation>die Aufzeichnung wurde verändert oder beschädigt: {reason}</translation>
    </message>
    <message>
        <source>the replay is cut off: its end is missing. Copy or download it again</source>
        <translation>die Aufzeichnung ist abgeschnitten: Ihr Ende fehlt. Kopiere sie noch einmal oder lade sie neu herunter</translation>
    </message>
    <message>
        <source>there is not enough memory to open it</source>
        <translation>der Arbeitsspeicher reicht zum Öffnen nicht aus</translation>
    </message>
    <message>
        <source>this line has no shot or rally yet</source>
        <translation>diese Variante hat noch keinen Spielzug</translation>
    </message>
    <message>
        <source>{part} does not unpack to its checksum</source>
        <translation>{part} passt entpackt nicht zur Prüfsumme</translation>
    </message>
    <message>
        <source>{part} is missing or repeated</source>
        <translation>{part} fehlt oder kommt mehrfach vor</translation>
    </message>
    <message>
        <source>{part} is not valid</source>
        <translation>{part} ist ungültig</translation>
    </message>
    <message>
        <source>{part} would unpack to more than the limit of {size} MB</source>
        <translation>{part} wäre entpackt größer als die erlaubten {size} MB</translation>
    </message>
    <message>
        <source>{red} against {blue}</source>
        <translation>{red} gegen {blue}</translation>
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
        <translation>Alle Stöße</translation>
    </message>
    <message>
        <source>Blue&apos;s shots</source>
        <translation>Stöße von Blau</translation>
    </message>
    <message>
        <source>Each shot is judged when it comes to rest.</source>
        <translation>Jeder Stoß wird bewertet, sobald alles liegt.</translation>
    </message>
    <message>
        <source>Points lost on each shot</source>
        <translation>Vergebene Punkte je Stoß</translation>
    </message>
    <message>
        <source>Red&apos;s shots</source>
        <translation>Stöße von Rot</translation>
    </message>
    <message>
        <source>Shots: {count}. Points lost: {choice} in choice and {execution} in execution.</source>
        <translation>Stöße: {count}. Vergebene Punkte: {choice} bei der Wahl und {execution} bei der Ausführung.</translation>
    </message>
    <message>
        <source>Shots: {count}. Points lost: {points}.</source>
        <translation>Stöße: {count}. Vergebene Punkte: {points}.</translation>
    </message>
    <message>
        <source>Still to judge: {count}.</source>
        <translation>Noch zu bewerten: {count}.</translation>
    </message>
    <message>
        <source>Try It Again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Whose shots to review</source>
        <translation>Wessen Stöße ausgewertet werden</translation>
    </message>
</context>
<context>
    <name>RulesCard</name>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>In this house</source>
        <translation>In diesem Haus</translation>
    </message>
    <message>
        <source>The simulation&apos;s numbers</source>
        <translation>Die Zahlen der Simulation</translation>
    </message>
    <message>
        <source>What differs from {base}</source>
        <translation>Abweichungen von {base}</translation>
    </message>
    <message>
        <source>{game}. House rules, based on {base}.</source>
        <translation>{game}. Hausregeln auf Basis von {base}.</translation>
    </message>
</context>
<context>
    <name>RulesCardDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als &amp;PDF speichern…</translation>
    </message>
    <message>
        <source>Add a second page with the simulation&apos;s &amp;numbers</source>
        <translation>Zweite Seite mit den &amp;Zahlen der Simulation anfügen</translation>
    </message>
    <message>
        <source>No drinks on the table. The winner stays on.</source>
        <translation>Keine Getränke auf dem Tisch. Wer gewinnt, bleibt dran.</translation>
    </message>
    <message>
        <source>Only the first {count} characters are kept.</source>
        <translation>Nur die ersten {count} Zeichen werden behalten.</translation>
    </message>
    <message>
        <source>Rules Card</source>
        <translation>Regelkarte</translation>
    </message>
    <message>
        <source>The &amp;house&apos;s own lines</source>
        <translation>Eigene Zeilen des &amp;Hauses</translation>
    </message>
    <message>
        <source>The house&apos;s own lines</source>
        <translation>Eigene Zeilen des Hauses</translation>
    </message>
</context>
<context>
    <name>Rulings</name>
    <message>
        <source>{words} (rule {rule})</source>
        <translation>{words} (Regel {rule})</translation>
    </message>
</context>
<context>
    <name>SaveRegimeDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>It is kept with your regimes as {file}, and New Match lists it.</source>
        <translation>Es wird als {file} bei deinen Regelwerken abgelegt und erscheint unter „Neues Match“.</translation>
    </message>
    <message>
        <source>Regimes (*.toml)</source>
        <translation>Regelwerke (*.toml)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save &amp;Elsewhere…</source>
        <translation>&amp;Woanders speichern…</translation>
    </message>
    <message>
        <source>Save Regime As</source>
        <translation>Regelwerk speichern unter</translation>
    </message>
    <message>
        <source>You already have {file}. Saving replaces it.</source>
        <translation>{file} gibt es schon. Beim Speichern wird die Datei ersetzt.</translation>
    </message>
</context>
<context>
    <name>ScoreGrid</name>
    <message>
        <source>Scores</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>Anzeigetafel</translation>
    </message>
</context>
<context>
    <name>Scoresheet</name>
    <message>
        <source>Best shot: {place}</source>
        <translation>Bester Stoß: {place}</translation>
    </message>
    <message>
        <source>End</source>
        <translation>End</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The biggest swing: {name} went from {before} to {after} on the plank.</source>
        <translation>Die größte Wende: {name} lag auf der Bahn erst {before}, dann {after}.</translation>
    </message>
    <message>
        <source>The fastest goal for {name}: it went in at {speed}.</source>
        <translation>Das schnellste Tor für {name}: Es ging mit {speed} hinein.</translation>
    </message>
    <message>
        <source>The goal for {red}–{blue}</source>
        <translation>Das Tor zum {red}:{blue}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>level</source>
        <translation>gleichauf</translation>
    </message>
    <message>
        <source>{goal} in game {number}</source>
        <translation>{goal} in Spiel {number}</translation>
    </message>
    <message>
        <source>{points} ahead</source>
        <translation>mit {points} vorn</translation>
    </message>
    <message>
        <source>{points} behind</source>
        <translation>mit {points} hinten</translation>
    </message>
    <message>
        <source>{wins}, {won} to {lost}</source>
        <translation>{wins} {won}:{lost}</translation>
    </message>
</context>
<context>
    <name>ScoresheetCard</name>
    <message>
        <source>Best shot</source>
        <translation>Bester Stoß</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>League Night</source>
        <translation>Ligaabend</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Scoresheet</source>
        <translation>Spielbericht</translation>
    </message>
    <message>
        <source>Watch Again</source>
        <translation>Erneut ansehen</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>This is the replay. Go back to live, or play from here.</source>
        <translation>Das ist die Wiederholung. Geh zurück zu Live oder spiel ab hier.</translation>
    </message>
</context>
<context>
    <name>SetScoreDialog</name>
    <message>
        <source>&amp;Ask the Coach</source>
        <translation>&amp;Coach fragen</translation>
    </message>
    <message>
        <source>&amp;Play It Out</source>
        <translation>Zu &amp;Ende spielen</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Hammer</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Set the Score</source>
        <translation>Spielstand setzen</translation>
    </message>
    <message>
        <source>The side with the hammer has the frame&apos;s last shot</source>
        <translation>Die Seite mit dem Hammer hat den letzten Stoß der Runde</translation>
    </message>
    <message>
        <source>Weights in hand</source>
        <translation>Übrige Pucks</translation>
    </message>
</context>
<context>
    <name>SettingRow</name>
    <message>
        <source>reset</source>
        <translation>zurück</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>at once</source>
        <translation>sofort</translation>
    </message>
    <message>
        <source>from a new match</source>
        <translation>ab dem nächsten Match</translation>
    </message>
    <message>
        <source>from the next end</source>
        <translation>ab dem nächsten End</translation>
    </message>
    <message>
        <source>from the next frame</source>
        <translation>ab der nächsten Runde</translation>
    </message>
    <message>
        <source>from the next serve</source>
        <translation>ab dem nächsten Anspiel</translation>
    </message>
    <message>
        <source>from the next shot</source>
        <translation>ab dem nächsten Stoß</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>No setting has those words.</source>
        <translation>Keine Einstellung enthält diese Wörter.</translation>
    </message>
    <message>
        <source>{count} changed</source>
        <translation>{count} geändert</translation>
    </message>
</context>
<context>
    <name>Shooting</name>
    <message>
        <source>Just right</source>
        <translation>Genau richtig</translation>
    </message>
    <message>
        <source>Off the side</source>
        <translation>Seitlich raus</translation>
    </message>
    <message>
        <source>Push the weight with the mouse. To shoot with the keys, turn on Assisted ({keys}).</source>
        <translation>Schieb den Puck mit der Maus. Um mit den Tasten zu stoßen, schalte die Zielhilfe ein ({keys}).</translation>
    </message>
    <message>
        <source>Too hard</source>
        <translation>Zu fest</translation>
    </message>
    <message>
        <source>Your last strokes</source>
        <translation>Deine letzten Stöße</translation>
    </message>
    <message>
        <source>knock</source>
        <translation>abräumen</translation>
    </message>
    <message>
        <source>score</source>
        <translation>punkten</translation>
    </message>
    <message>
        <source>{length} long</source>
        <translation>{length} zu lang</translation>
    </message>
    <message>
        <source>{length} short</source>
        <translation>{length} zu kurz</translation>
    </message>
</context>
<context>
    <name>ShotBar</name>
    <message>
        <source>Aim</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Angle to the left</source>
        <translation>Winkel nach links</translation>
    </message>
    <message>
        <source>Anticlockwise spin (Q and E, or the wheel)</source>
        <translation>Drall gegen den Uhrzeigersinn (Q und E oder Mausrad)</translation>
    </message>
    <message>
        <source>Distance to the left of the centre line</source>
        <translation>Abstand links von der Längsachse</translation>
    </message>
    <message>
        <source>Hand ±{speed}, ±{aim}</source>
        <translation>Hand ±{speed}, ±{aim}</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Stoßen</translation>
    </message>
    <message>
        <source>Shoot (Enter)</source>
        <translation>Stoßen (Eingabe)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed at release</source>
        <translation>Tempo beim Loslassen</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drall</translation>
    </message>
    <message>
        <source>The way to the point that you aim at (R)</source>
        <translation>Der Weg zu dem Punkt, auf den du zielst (R)</translation>
    </message>
    <message>
        <source>Your hand strays by about {speed} in speed and {aim} in aim. It is a setting.</source>
        <translation>Deine Hand streut um etwa {speed} im Tempo und {aim} in der Richtung. Das lässt sich einstellen.</translation>
    </message>
    <message>
        <source>{field} must be from {low} to {high}, so “{text}” was not taken.</source>
        <translation>{field} muss zwischen {low} und {high} liegen; „{text}“ wurde daher nicht übernommen.</translation>
    </message>
</context>
<context>
    <name>ShotClock</name>
    <message>
        <source>Shot clock {seconds} s</source>
        <translation>Stoßuhr {seconds} s</translation>
    </message>
</context>
<context>
    <name>ShotPage</name>
    <message>
        <source>Card…</source>
        <translation>Karte…</translation>
    </message>
    <message>
        <source>Save the position and the advice as a picture</source>
        <translation>Stellung und Rat als Bild speichern</translation>
    </message>
    <message>
        <source>The advice in words</source>
        <translation>Der Rat in Worten</translation>
    </message>
</context>
<context>
    <name>ShotReview</name>
    <message>
        <source>Cross</source>
        <translation>Cross</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cut</translation>
    </message>
    <message>
        <source>Double bank</source>
        <translation>Doppelbande</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Kein Tor</translation>
    </message>
    <message>
        <source>On target</source>
        <translation>Aufs Tor</translation>
    </message>
    <message>
        <source>Over bank</source>
        <translation>Over</translation>
    </message>
    <message>
        <source>Own goal</source>
        <translation>Eigentor</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Abpraller</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>Straight shot</source>
        <translation>Gerader Schuss</translation>
    </message>
    <message>
        <source>Under bank</source>
        <translation>Under</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>{shot}, delayed</source>
        <translation>{shot}, verzögert</translation>
    </message>
</context>
<context>
    <name>Shuffleboard</name>
    <message>
        <source>1-band value</source>
        <translation>Wert der 1er-Zone</translation>
    </message>
    <message>
        <source>1-line</source>
        <translation>1er-Linie</translation>
    </message>
    <message>
        <source>2-band value</source>
        <translation>Wert der 2er-Zone</translation>
    </message>
    <message>
        <source>2-line</source>
        <translation>2er-Linie</translation>
    </message>
    <message>
        <source>2024 tournament code, rule {rule}.</source>
        <translation>Turnierordnung 2024, Regel {rule}.</translation>
    </message>
    <message>
        <source>2024 tournament code, rules 6.4.6 and 6.4.7; the 2018 code for the shot clock.</source>
        <translation>Turnierordnung 2024, Regeln 6.4.6 und 6.4.7; für die Stoßuhr die Ordnung von 2018.</translation>
    </message>
    <message>
        <source>2024 tournament code.</source>
        <translation>Turnierordnung 2024.</translation>
    </message>
    <message>
        <source>3-band value</source>
        <translation>Wert der 3er-Zone</translation>
    </message>
    <message>
        <source>3-line</source>
        <translation>3er-Linie</translation>
    </message>
    <message>
        <source>4-band value</source>
        <translation>Wert der 4er-Zone</translation>
    </message>
    <message>
        <source>4-line</source>
        <translation>4er-Linie</translation>
    </message>
    <message>
        <source>A bank table has a cushion flush along each edge.</source>
        <translation>Ein Bandentisch hat an jeder Längskante eine bündige Bande.</translation>
    </message>
    <message>
        <source>A blast: penalty</source>
        <translation>Gewaltstoß: Strafe</translation>
    </message>
    <message>
        <source>A common house rule; the 2024 code does not have it.</source>
        <translation>Eine verbreitete Hausregel; in der Turnierordnung 2024 steht sie nicht.</translation>
    </message>
    <message>
        <source>A common target. The rulebook&apos;s is 15.</source>
        <translation>Ein übliches Ziel. Offiziell sind es 15.</translation>
    </message>
    <message>
        <source>A corner for {name}! It is worth {value}.</source>
        <translation>Ein Eckhänger für {name}! Er zählt {value}.</translation>
    </message>
    <message>
        <source>A fourth zone lies beyond the 3, at the very end.</source>
        <translation>Hinter der 3 liegt ganz am Ende eine vierte Zone.</translation>
    </message>
    <message>
        <source>A frame that overshoots the target scores nothing, and the hammer passes as if it had.</source>
        <translation>Eine Runde, die über das Ziel hinausführt, bringt keine Punkte; der Hammer wechselt, als hätten sie gezählt.</translation>
    </message>
    <message>
        <source>A handicap: Blue scores one point more in every zone, and for a hanger.</source>
        <translation>Ein Handicap: Blau erhält in jeder Zone und für einen Hänger einen Punkt mehr.</translation>
    </message>
    <message>
        <source>A handicap: Red scores one point more in every zone, and for a hanger.</source>
        <translation>Ein Handicap: Rot erhält in jeder Zone und für einen Hänger einen Punkt mehr.</translation>
    </message>
    <message>
        <source>A handicap: the points with which Blue begins.</source>
        <translation>Ein Handicap: die Punkte, mit denen Blau beginnt.</translation>
    </message>
    <message>
        <source>A handicap: the points with which Red begins.</source>
        <translation>Ein Handicap: die Punkte, mit denen Rot beginnt.</translation>
    </message>
    <message>
        <source>A hanger for {name}! It is worth {value}.</source>
        <translation>Ein Hänger für {name}! Er zählt {value}.</translation>
    </message>
    <message>
        <source>A hanger that also overhangs a side has its own value, and ranks ahead of the rest.</source>
        <translation>Ein Hänger, der auch über eine Seite ragt, hat einen eigenen Wert und geht allen anderen vor.</translation>
    </message>
    <message>
        <source>A hanger that fell by itself is put back, and counts as deepest until it is struck.</source>
        <translation>Ein Hänger, der von selbst gefallen ist, wird zurückgelegt und gilt als vorderster, bis er getroffen wird.</translation>
    </message>
    <message>
        <source>A knock-off forfeits the lag, so {name} chooses.</source>
        <translation>Wer abräumt, verliert das Ausstoßen, also wählt {name}.</translation>
    </message>
    <message>
        <source>A person who takes too long over a shot is penalised, and then still shoots.</source>
        <translation>Wer als Mensch zu lange für einen Stoß braucht, wird bestraft und stößt dann trotzdem.</translation>
    </message>
    <message>
        <source>A person&apos;s hand</source>
        <translation>Menschliche Hand</translation>
    </message>
    <message>
        <source>A shot is a blast if its speed would carry it further than this many planks.</source>
        <translation>Ein Stoß ist ein Gewaltstoß, wenn sein Tempo für mehr als so viele Bahnlängen reichen würde.</translation>
    </message>
    <message>
        <source>A shot must be released wholly behind the line.</source>
        <translation>Ein Stoß muss ganz vor der Linie losgelassen werden.</translation>
    </message>
    <message>
        <source>A side scores nothing unless one of its scoring weights is worth at least this.</source>
        <translation>Eine Seite punktet nur, wenn einer ihrer gewerteten Pucks mindestens so viel zählt.</translation>
    </message>
    <message>
        <source>A twist: the plank leans left by this much at the far end, and right at the near end.</source>
        <translation>Eine Verdrehung: Die Bahn neigt sich am fernen Ende um so viel nach links und am nahen nach rechts.</translation>
    </message>
    <message>
        <source>A very hard shot at an empty plank costs its side.</source>
        <translation>Ein sehr harter Stoß auf die leere Bahn kostet Punkte.</translation>
    </message>
    <message>
        <source>A weight is dead unless it touches a cushion during its own shot.</source>
        <translation>Ein Puck ist ungültig, wenn er bei seinem eigenen Stoß keine Bande berührt.</translation>
    </message>
    <message>
        <source>A weight must leave the hand wholly behind this line.</source>
        <translation>Ein Puck muss die Hand ganz vor dieser Linie verlassen.</translation>
    </message>
    <message>
        <source>A weight must stop wholly past this line, or it is taken off.</source>
        <translation>Ein Puck muss ganz hinter dieser Linie liegen bleiben, sonst wird er entfernt.</translation>
    </message>
    <message>
        <source>A weight released with more spin than the limit costs its side.</source>
        <translation>Ein Puck, der mit mehr Drall als erlaubt losgelassen wird, kostet Punkte.</translation>
    </message>
    <message>
        <source>A weight&apos;s width at its widest, by which every line and overhang is judged.</source>
        <translation>Die größte Breite eines Pucks; nach ihr wird jede Linie und jeder Überhang beurteilt.</translation>
    </message>
    <message>
        <source>Across the far end and (dashed) the near end, heights × {gain}</source>
        <translation>Quer am fernen und (gestrichelt) nahen Ende, Höhen × {gain}</translation>
    </message>
    <message>
        <source>Across the plank, at true scale</source>
        <translation>Quer zur Bahn, maßstabsgetreu</translation>
    </message>
    <message>
        <source>Across the plank, heights × {gain}</source>
        <translation>Quer zur Bahn, Höhen × {gain}</translation>
    </message>
    <message>
        <source>All in play</source>
        <translation>Alle im Spiel</translation>
    </message>
    <message>
        <source>All of a side&apos;s weights, on an empty plank</source>
        <translation>Alle Pucks am Stück, leere Bahn</translation>
    </message>
    <message>
        <source>All that a weight with no bank moved is put back, so a straight hit gains nothing.</source>
        <translation>Alles, was ein Puck ohne Bande bewegt hat, wird zurückgelegt; ein direkter Treffer bringt also nichts.</translation>
    </message>
    <message>
        <source>Along the plank, heights × {gain}</source>
        <translation>Längs der Bahn, Höhen × {gain}</translation>
    </message>
    <message>
        <source>Always the same side</source>
        <translation>Immer dieselbe Seite</translation>
    </message>
    <message>
        <source>Bank required</source>
        <translation>Bandenpflicht</translation>
    </message>
    <message>
        <source>Blast, in planks</source>
        <translation>Gewaltstoß, in Bahnen</translation>
    </message>
    <message>
        <source>Blue is deeper by {margin}</source>
        <translation>Blau liegt {margin} weiter vorn</translation>
    </message>
    <message>
        <source>Blue&apos;s extra point</source>
        <translation>Extrapunkt für Blau</translation>
    </message>
    <message>
        <source>Blue&apos;s head start</source>
        <translation>Vorgabe für Blau</translation>
    </message>
    <message>
        <source>Blue&apos;s mass</source>
        <translation>Masse von Blau</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Change ends</source>
        <translation>Tischende wechseln</translation>
    </message>
    <message>
        <source>Cite rule numbers</source>
        <translation>Regelnummern nennen</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>Münzwurf</translation>
    </message>
    <message>
        <source>Concave</source>
        <translation>Konkav</translation>
    </message>
    <message>
        <source>Convex</source>
        <translation>Konvex</translation>
    </message>
    <message>
        <source>Corner value</source>
        <translation>Wert des Eckhängers</translation>
    </message>
    <message>
        <source>Corner, worth {value}</source>
        <translation>Eckhänger, zählt {value}</translation>
    </message>
    <message>
        <source>Corners count</source>
        <translation>Eckhänger zählen</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Wölbung</translation>
    </message>
    <message>
        <source>Cushion friction</source>
        <translation>Bandenreibung</translation>
    </message>
    <message>
        <source>Cushion restitution</source>
        <translation>Stoßzahl der Bande</translation>
    </message>
    <message>
        <source>Cushions</source>
        <translation>Banden</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene Werte</translation>
    </message>
    <message>
        <source>Dead heat, {margin} apart: neither scores, nor anything behind them.</source>
        <translation>Gleichstand bei {margin} Unterschied: Keiner der beiden zählt, und auch nichts dahinter.</translation>
    </message>
    <message>
        <source>Deep concave</source>
        <translation>Stark konkav</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Doppel</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Abdrift</translation>
    </message>
    <message>
        <source>Each side in turn</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>Each weight must be red or blue.</source>
        <translation>Jeder Puck muss rot oder blau sein.</translation>
    </message>
    <message>
        <source>End point, across the plank</source>
        <translation>Endpunkt, quer zur Bahn</translation>
    </message>
    <message>
        <source>End point, along the plank</source>
        <translation>Endpunkt, längs der Bahn</translation>
    </message>
    <message>
        <source>End {frame}: {name} shoots first.</source>
        <translation>End {frame}: {name} beginnt.</translation>
    </message>
    <message>
        <source>End {number}</source>
        <translation>End {number}</translation>
    </message>
    <message>
        <source>Even frames are played from the other end of the plank, which reverses its lean.</source>
        <translation>Gerade Runden werden vom anderen Ende der Bahn gespielt, was ihre Neigung umkehrt.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Exact finish</source>
        <translation>Genaues Finish</translation>
    </message>
    <message>
        <source>Falls off</source>
        <translation>Fällt herunter</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>First choose who has the hammer.</source>
        <translation>Wähle zuerst, wer den Hammer hat.</translation>
    </message>
    <message>
        <source>First hammer</source>
        <translation>Erster Hammer</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Eben</translation>
    </message>
    <message>
        <source>Foul line</source>
        <translation>Foullinie</translation>
    </message>
    <message>
        <source>Foul lines&apos; distance</source>
        <translation>Abstand der Foullinien</translation>
    </message>
    <message>
        <source>Frame {frame}: {name} shoots first.</source>
        <translation>Runde {frame}: {name} beginnt.</translation>
    </message>
    <message>
        <source>Frame {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Hammer</translation>
    </message>
    <message>
        <source>Hanger value</source>
        <translation>Wert des Hängers</translation>
    </message>
    <message>
        <source>Hanger&apos;s speed window</source>
        <translation>Tempofenster für Hänger</translation>
    </message>
    <message>
        <source>Hanger, worth {value}</source>
        <translation>Hänger, zählt {value}</translation>
    </message>
    <message>
        <source>Hangs by {margin}</source>
        <translation>Hängt {margin} über</translation>
    </message>
    <message>
        <source>Has a 1-line</source>
        <translation>Mit 1er-Linie</translation>
    </message>
    <message>
        <source>Has a 4-line</source>
        <translation>Mit 4er-Linie</translation>
    </message>
    <message>
        <source>How far short of each end the cushions stop. There a weight can fall off the side.</source>
        <translation>Wie weit vor jedem Ende die Banden aufhören. Dort kann ein Puck seitlich herunterfallen.</translation>
    </message>
    <message>
        <source>How long the shot clock runs.</source>
        <translation>Wie lange die Stoßuhr läuft.</translation>
    </message>
    <message>
        <source>How many weights each side shoots in a frame.</source>
        <translation>Wie viele Pucks jede Seite in einer Runde stößt.</translation>
    </message>
    <message>
        <source>If not, a shot that knocks an opposing weight off is removed, and all is put back.</source>
        <translation>Wenn nicht, wird ein Stoß, der einen gegnerischen Puck abräumt, entfernt, und alles wird zurückgelegt.</translation>
    </message>
    <message>
        <source>In a match, a person&apos;s shots stray in speed and aim as much as this level&apos;s do.</source>
        <translation>Im Match streuen die Stöße eines Menschen in Tempo und Richtung so stark wie die dieser Stufe.</translation>
    </message>
    <message>
        <source>Knock-off. {result}</source>
        <translation>Räumt ab. {result}</translation>
    </message>
    <message>
        <source>Knock-off: not allowed</source>
        <translation>Abräumen: nicht erlaubt</translation>
    </message>
    <message>
        <source>Knock-offs allowed</source>
        <translation>Abräumen erlaubt</translation>
    </message>
    <message>
        <source>Knock-offs are not allowed: the shot is removed, and all is put back.</source>
        <translation>Abräumen ist nicht erlaubt: Der Stoß wird entfernt und alles zurückgelegt.</translation>
    </message>
    <message>
        <source>Largest overhang</source>
        <translation>Größter Überhang</translation>
    </message>
    <message>
        <source>Last Shot Lost: Released Past the Line</source>
        <translation>Letzter Stoß verfällt: zu spät losgelassen</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Let {name} Shoot</source>
        <translation>{name} stoßen lassen</translation>
    </message>
    <message>
        <source>Level: {margin} apart</source>
        <translation>Gleichauf: {margin} Unterschied</translation>
    </message>
    <message>
        <source>Long (farther)</source>
        <translation>Lang (fern)</translation>
    </message>
    <message>
        <source>Makes Blue&apos;s weights heavier or lighter than Red&apos;s. At 0 they are alike.</source>
        <translation>Macht die Pucks von Blau schwerer oder leichter als die von Rot. Bei 0 sind sie gleich.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Neither stayed in play, so the lag is shot again.</source>
        <translation>Keiner blieb im Spiel, das Ausstoßen wird wiederholt.</translation>
    </message>
    <message>
        <source>Next frame opened by</source>
        <translation>Nächste Runde beginnt</translation>
    </message>
    <message>
        <source>No bank</source>
        <translation>Ohne Bande</translation>
    </message>
    <message>
        <source>No bank: the rock touched no cushion, so it is dead.</source>
        <translation>Ohne Bande: Der Stein hat keine Bande berührt und ist ungültig.</translation>
    </message>
    <message>
        <source>No bank: the weight touched no cushion, so it is dead.</source>
        <translation>Ohne Bande: Der Puck hat keine Bande berührt und ist ungültig.</translation>
    </message>
    <message>
        <source>No score.</source>
        <translation>Keine Punkte.</translation>
    </message>
    <message>
        <source>No score: nothing counts without a {needed} or better.</source>
        <translation>Keine Punkte: Ohne mindestens einen {needed}er zählt nichts.</translation>
    </message>
    <message>
        <source>Nobody scores</source>
        <translation>Niemand punktet</translation>
    </message>
    <message>
        <source>Nobody would score</source>
        <translation>Niemand würde punkten</translation>
    </message>
    <message>
        <source>Nothing counts without a {value} or better</source>
        <translation>Ohne mindestens einen {value}er zählt nichts</translation>
    </message>
    <message>
        <source>Nothing scores behind a tie</source>
        <translation>Dahinter zählt nichts</translation>
    </message>
    <message>
        <source>Number of frames</source>
        <translation>Zahl der Runden</translation>
    </message>
    <message>
        <source>Off the left cushion</source>
        <translation>Über linke Bande</translation>
    </message>
    <message>
        <source>Off the right cushion</source>
        <translation>Über rechte Bande</translation>
    </message>
    <message>
        <source>On the line by {margin}</source>
        <translation>{margin} auf der Linie</translation>
    </message>
    <message>
        <source>One weight each in turn</source>
        <translation>Abwechselnd je ein Puck</translation>
    </message>
    <message>
        <source>Only the leading side&apos;s weights score, or both sides add up all that they have in play.</source>
        <translation>Entweder punktet nur die Seite, die vorn liegt, oder beide zählen alles zusammen, was sie im Spiel haben.</translation>
    </message>
    <message>
        <source>Open edge</source>
        <translation>Offene Kante</translation>
    </message>
    <message>
        <source>Opening lag</source>
        <translation>Ausstoßen</translation>
    </message>
    <message>
        <source>Opening lag: one shot each, and the deeper chooses. {name} lags first.</source>
        <translation>Ausstoßen: je ein Stoß, und wer weiter vorn liegt, wählt. {name} beginnt.</translation>
    </message>
    <message>
        <source>Opposing weights whose depths differ by no more than this are level.</source>
        <translation>Gegnerische Pucks, deren Weiten sich höchstens um so viel unterscheiden, liegen gleichauf.</translation>
    </message>
    <message>
        <source>Partners stay at opposite ends, so each plays every other frame.</source>
        <translation>Die Partner bleiben an entgegengesetzten Enden und spielen so jede zweite Runde.</translation>
    </message>
    <message>
        <source>Past the line by {margin}</source>
        <translation>{margin} hinter der Linie</translation>
    </message>
    <message>
        <source>Penalise a blast</source>
        <translation>Gewaltstoß bestrafen</translation>
    </message>
    <message>
        <source>Penalise excessive spin</source>
        <translation>Zu viel Drall bestrafen</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Strafen</translation>
    </message>
    <message>
        <source>Plank length</source>
        <translation>Bahnlänge</translation>
    </message>
    <message>
        <source>Plank shape</source>
        <translation>Bahnform</translation>
    </message>
    <message>
        <source>Plank width</source>
        <translation>Bahnbreite</translation>
    </message>
    <message>
        <source>Play goes on: the winner must lead by {win_by}.</source>
        <translation>Es geht weiter: Zum Sieg ist ein Vorsprung von {win_by} nötig.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Points a frame</source>
        <translation>Punkte pro Runde</translation>
    </message>
    <message>
        <source>Points an end</source>
        <translation>Punkte pro End</translation>
    </message>
    <message>
        <source>Points for a penalty</source>
        <translation>Strafpunkte</translation>
    </message>
    <message>
        <source>Points for a weight in play short of the 2-line, and past the 1-line if there is one.</source>
        <translation>Punkte für einen Puck im Spiel vor der 2er-Linie und, falls vorhanden, hinter der 1er-Linie.</translation>
    </message>
    <message>
        <source>Points for a weight over the end and a side at once, where corners count.</source>
        <translation>Punkte für einen Puck, der zugleich über Ende und Seite ragt, sofern Eckhänger zählen.</translation>
    </message>
    <message>
        <source>Points for a weight that overhangs the far end, however slightly.</source>
        <translation>Punkte für einen Puck, der auch nur knapp über das ferne Ende ragt.</translation>
    </message>
    <message>
        <source>Points for a weight wholly past the 2-line.</source>
        <translation>Punkte für einen Puck ganz hinter der 2er-Linie.</translation>
    </message>
    <message>
        <source>Points for a weight wholly past the 3-line.</source>
        <translation>Punkte für einen Puck ganz hinter der 3er-Linie.</translation>
    </message>
    <message>
        <source>Points for a weight wholly past the 4-line, on a plank that has one.</source>
        <translation>Punkte für einen Puck ganz hinter der 4er-Linie, wenn die Bahn eine hat.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Protected hangers</source>
        <translation>Geschützte Hänger</translation>
    </message>
    <message>
        <source>Put back after no bank</source>
        <translation>Ohne Bande zurücklegen</translation>
    </message>
    <message>
        <source>Qualifying value</source>
        <translation>Mindestwert</translation>
    </message>
    <message>
        <source>Red is deeper by {margin}</source>
        <translation>Rot liegt {margin} weiter vorn</translation>
    </message>
    <message>
        <source>Red&apos;s extra point</source>
        <translation>Extrapunkt für Rot</translation>
    </message>
    <message>
        <source>Red&apos;s head start</source>
        <translation>Vorgabe für Rot</translation>
    </message>
    <message>
        <source>Release behind</source>
        <translation>Loslassen vor</translation>
    </message>
    <message>
        <source>Rocks and ends</source>
        <translation>Steine und Ends</translation>
    </message>
    <message>
        <source>Rule 3.1.1.1 gives no size. About a sheet of paper, inferred from a maker&apos;s test.</source>
        <translation>Regel 3.1.1.1 nennt kein Maß. Etwa ein Blatt Papier, abgeleitet aus dem Test eines Herstellers.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rulings cite the 2024 tournament code. Switch this off for a game that it does not cover.</source>
        <translation>Entscheidungen verweisen auf die Turnierordnung 2024. Schalte das bei Spielen aus, für die sie nicht gilt.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Sets the crown, sway, lean and warp together. A well-set plank is slightly concave.</source>
        <translation>Stellt Wölbung, Durchhang, Neigung und Verzug gemeinsam ein. Eine gut justierte Bahn ist leicht konkav.</translation>
    </message>
    <message>
        <source>Sets the friction. On fast wax a weight needs a gentler push, and drifts more.</source>
        <translation>Bestimmt die Reibung. Auf schnellem Wachs braucht ein Puck weniger Schwung und driftet stärker.</translation>
    </message>
    <message>
        <source>Shoot First</source>
        <translation>Zuerst stoßen</translation>
    </message>
    <message>
        <source>Shoot Last (the Hammer)</source>
        <translation>Zuletzt stoßen (Hammer)</translation>
    </message>
    <message>
        <source>Shooter&apos;s points less the opponent&apos;s</source>
        <translation>Eigene minus gegnerische Punkte</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Zu kurz</translation>
    </message>
    <message>
        <source>Short (nearer)</source>
        <translation>Kurz (nah)</translation>
    </message>
    <message>
        <source>Short of the centre line by {margin}: it is taken off.</source>
        <translation>{margin} zu kurz für die Mittellinie: Er wird entfernt.</translation>
    </message>
    <message>
        <source>Short of the foul line by {margin}: it is taken off.</source>
        <translation>{margin} zu kurz für die Foullinie: Er wird entfernt.</translation>
    </message>
    <message>
        <source>Shot clock</source>
        <translation>Stoßuhr</translation>
    </message>
    <message>
        <source>Shots that bank</source>
        <translation>Stöße über Bande</translation>
    </message>
    <message>
        <source>Shots that hang</source>
        <translation>Stöße zum Hänger</translation>
    </message>
    <message>
        <source>Shots that knock off</source>
        <translation>Stöße, die abräumen</translation>
    </message>
    <message>
        <source>Shots that stop for points</source>
        <translation>Stöße in die Punktezonen</translation>
    </message>
    <message>
        <source>Side cushions</source>
        <translation>Seitenbanden</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Speed to reach the end</source>
        <translation>Tempo bis zum Ende</translation>
    </message>
    <message>
        <source>Spin limit</source>
        <translation>Drallgrenze</translation>
    </message>
    <message>
        <source>Stops, worth {value}</source>
        <translation>Bleibt liegen, zählt {value}</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Durchhang</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Table shuffleboard</source>
        <translation>Tisch-Shuffleboard</translation>
    </message>
    <message>
        <source>Table size</source>
        <translation>Tischgröße</translation>
    </message>
    <message>
        <source>Target score</source>
        <translation>Zielpunktzahl</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>That call cannot be made now.</source>
        <translation>Diese Entscheidung ist gerade nicht möglich.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Das geht gerade nicht.</translation>
    </message>
    <message>
        <source>The 2024 tournament code has no such rule.</source>
        <translation>Die Turnierordnung 2024 kennt keine solche Regel.</translation>
    </message>
    <message>
        <source>The Corner Shuffleboard Players&apos; rules.</source>
        <translation>Die Regeln der Corner Shuffleboard Players.</translation>
    </message>
    <message>
        <source>The Shuffleboard Federation and McClure Tables; widths chosen within their 16 to 20 in.</source>
        <translation>The Shuffleboard Federation und McClure Tables; Breiten innerhalb ihrer 16 bis 20 in gewählt.</translation>
    </message>
    <message>
        <source>The Shuffleboard Federation&apos;s rules of Knock-Off.</source>
        <translation>Die Knock-Off-Regeln von The Shuffleboard Federation.</translation>
    </message>
    <message>
        <source>The coefficient of sliding friction between a weight and the waxed plank.</source>
        <translation>Die Gleitreibungszahl zwischen einem Puck und der gewachsten Bahn.</translation>
    </message>
    <message>
        <source>The cushion&apos;s grip, which slows a weight along it and sets it spinning.</source>
        <translation>Die Griffigkeit der Bande; sie bremst einen Puck in Längsrichtung und gibt ihm Drall.</translation>
    </message>
    <message>
        <source>The distance of the 1-line from each end, on a plank that has one.</source>
        <translation>Der Abstand der 1er-Linie von jedem Ende, sofern die Bahn eine hat.</translation>
    </message>
    <message>
        <source>The distance of the 2-line from each end.</source>
        <translation>Der Abstand der 2er-Linie von jedem Ende.</translation>
    </message>
    <message>
        <source>The distance of the 3-line from each end.</source>
        <translation>Der Abstand der 3er-Linie von jedem Ende.</translation>
    </message>
    <message>
        <source>The distance of the 4-line from each end, on a plank that has one.</source>
        <translation>Der Abstand der 4er-Linie von jedem Ende, wenn die Bahn eine hat.</translation>
    </message>
    <message>
        <source>The distance of the foul lines from the ends. If that would leave under 8 in between them, they sit 72/248 of the plank&apos;s length from the ends instead.</source>
        <translation>Der Abstand der Foullinien von den Enden. Blieben zwischen ihnen weniger als 8 in, liegen sie stattdessen 72/248 der Bahnlänge von den Enden entfernt.</translation>
    </message>
    <message>
        <source>The hammer&apos;s worth, in points a frame</source>
        <translation>Wert des Hammers in Punkten pro Runde</translation>
    </message>
    <message>
        <source>The hammer&apos;s worth, in points an end</source>
        <translation>Wert des Hammers in Punkten pro End</translation>
    </message>
    <message>
        <source>The height of the middle over the edges. Below zero, weights gather to the middle.</source>
        <translation>Die Höhe der Mitte über den Kanten. Unter null ziehen die Pucks zur Mitte.</translation>
    </message>
    <message>
        <source>The height of the right edge over the left. Above zero, weights drift to the left.</source>
        <translation>Die Höhe der rechten Kante über der linken. Über null driften die Pucks nach links.</translation>
    </message>
    <message>
        <source>The height of the two ends over the middle. High ends slow a weight as it arrives.</source>
        <translation>Die Höhe der beiden Enden über der Mitte. Hohe Enden bremsen einen ankommenden Puck.</translation>
    </message>
    <message>
        <source>The higher total after so many frames wins, and a tie plays another. At 0 the target score decides.</source>
        <translation>Nach so vielen Runden gewinnt die höhere Summe; bei Gleichstand folgt eine weitere. Bei 0 entscheidet die Zielpunktzahl.</translation>
    </message>
    <message>
        <source>The lag is level, and is shot again.</source>
        <translation>Gleichstand beim Ausstoßen; es wird wiederholt.</translation>
    </message>
    <message>
        <source>The lead that the winner must have. Set 2 for “win by two”.</source>
        <translation>Der Vorsprung, der zum Sieg nötig ist. Stell 2 ein für „zwei Punkte Abstand“.</translation>
    </message>
    <message>
        <source>The length of the playing surface, without the cradle around it.</source>
        <translation>Die Länge der Spielfläche ohne den Rahmen.</translation>
    </message>
    <message>
        <source>The length that shops quote. Sets the plank&apos;s length and width, and the weights&apos; size.</source>
        <translation>Die Länge, die Händler angeben. Bestimmt Länge und Breite der Bahn und die Größe der Pucks.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>Das Match ist vorbei.</translation>
    </message>
    <message>
        <source>The middle of the 310 to 355 g that rule 3.3 allows.</source>
        <translation>Die Mitte der 310 bis 355 g, die Regel 3.3 erlaubt.</translation>
    </message>
    <message>
        <source>The most spin that a weight may be given, either way.</source>
        <translation>Der größte Drall, den ein Puck bekommen darf, egal in welche Richtung.</translation>
    </message>
    <message>
        <source>The near 1-line</source>
        <translation>Nahe 1er-Linie</translation>
    </message>
    <message>
        <source>The near foul line</source>
        <translation>Nahe Foullinie</translation>
    </message>
    <message>
        <source>The plank is so steep for this wax that weights will barely rest at its edges.</source>
        <translation>Die Bahn ist für dieses Wachs so steil, dass Pucks an den Kanten kaum liegen bleiben.</translation>
    </message>
    <message>
        <source>The rulebook&apos;s target: 2018 code, rule 5.1. The 2024 code fixes none.</source>
        <translation>Das offizielle Ziel: Turnierordnung 2018, Regel 5.1. Die von 2024 legt keines fest.</translation>
    </message>
    <message>
        <source>The score that wins. It is tested at the end of each frame.</source>
        <translation>Die Punktzahl zum Sieg. Sie wird am Ende jeder Runde geprüft.</translation>
    </message>
    <message>
        <source>The share of its speed towards a cushion with which a weight comes away.</source>
        <translation>Der Anteil seines Tempos zur Bande hin, mit dem ein Puck zurückkommt.</translation>
    </message>
    <message>
        <source>The share of their closing speed with which two weights part.</source>
        <translation>Der Anteil des Aufpralltempos, mit dem sich zwei Pucks wieder trennen.</translation>
    </message>
    <message>
        <source>The side that did not score</source>
        <translation>Wer nicht gepunktet hat</translation>
    </message>
    <message>
        <source>The side that scored</source>
        <translation>Wer gepunktet hat</translation>
    </message>
    <message>
        <source>The sides share the plank shot by shot, or each has it alone and is scored alone.</source>
        <translation>Die Seiten teilen sich die Bahn Stoß um Stoß, oder jede hat sie für sich und wird einzeln gewertet.</translation>
    </message>
    <message>
        <source>The width of the playing surface, without the gutters.</source>
        <translation>Die Breite der Spielfläche ohne die Rinnen.</translation>
    </message>
    <message>
        <source>There is no shot to call lost.</source>
        <translation>Es gibt keinen Stoß, der verfallen könnte.</translation>
    </message>
    <message>
        <source>They come off at once. The shot stands, and a score never goes below zero.</source>
        <translation>Sie werden sofort abgezogen. Der Stoß gilt, und der Punktestand fällt nie unter null.</translation>
    </message>
    <message>
        <source>Those ahead of every opposing weight</source>
        <translation>Alle vor dem besten Gegner</translation>
    </message>
    <message>
        <source>Three lags have settled nothing, so there is a toss. {name} wins it.</source>
        <translation>Dreimal Ausstoßen hat nichts entschieden, also wird gelost. {name} gewinnt.</translation>
    </message>
    <message>
        <source>Tie margin</source>
        <translation>Gleichstandstoleranz</translation>
    </message>
    <message>
        <source>Tied weights cancel, and the next score</source>
        <translation>Heben sich auf, nächste zählen</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Time for a shot</source>
        <translation>Zeit pro Stoß</translation>
    </message>
    <message>
        <source>Time of that slide</source>
        <translation>Gleitzeit dafür</translation>
    </message>
    <message>
        <source>Time until all is still</source>
        <translation>Zeit, bis alles liegt</translation>
    </message>
    <message>
        <source>Too much spin: penalty</source>
        <translation>Zu viel Drall: Strafe</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Two rocks are level, {margin} apart, and cancel each other.</source>
        <translation>Zwei Steine liegen bei {margin} Unterschied gleichauf und heben sich auf.</translation>
    </message>
    <message>
        <source>Two weights are level, {margin} apart, and cancel each other.</source>
        <translation>Zwei Pucks liegen bei {margin} Unterschied gleichauf und heben sich auf.</translation>
    </message>
    <message>
        <source>Value of the shot</source>
        <translation>Wert des Stoßes</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Verzug</translation>
    </message>
    <message>
        <source>Warped</source>
        <translation>Verzogen</translation>
    </message>
    <message>
        <source>Wax</source>
        <translation>Wachs</translation>
    </message>
    <message>
        <source>Weight restitution</source>
        <translation>Stoßzahl der Pucks</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pucks</translation>
    </message>
    <message>
        <source>Weights a side</source>
        <translation>Pucks pro Seite</translation>
    </message>
    <message>
        <source>Weights and frames</source>
        <translation>Pucks und Runden</translation>
    </message>
    <message>
        <source>Weights can be placed by hand only in practice.</source>
        <translation>Pucks lassen sich nur im Training von Hand platzieren.</translation>
    </message>
    <message>
        <source>Weights that score</source>
        <translation>Gewertete Pucks</translation>
    </message>
    <message>
        <source>What happens when two opposing weights are equally deep. Neither of the two scores.</source>
        <translation>Was geschieht, wenn zwei gegnerische Pucks gleichauf liegen. Keiner der beiden punktet.</translation>
    </message>
    <message>
        <source>What the referee calls the pieces, and a round of play.</source>
        <translation>Wie der Schiedsrichter die Spielsteine und einen Durchgang nennt.</translation>
    </message>
    <message>
        <source>While all weights are alike, their mass changes momentum and energy, but not their paths.</source>
        <translation>Solange alle Pucks gleich sind, ändert ihre Masse Impuls und Energie, aber nicht ihre Bahnen.</translation>
    </message>
    <message>
        <source>Who shoots first in the next frame; the other side has the hammer. Where the score decides, the hammer changes sides after a blank frame.</source>
        <translation>Wer in der nächsten Runde zuerst stößt; die andere Seite hat den Hammer. Entscheiden die Punkte, wechselt der Hammer nach einer Nullrunde die Seite.</translation>
    </message>
    <message>
        <source>Who shoots last in the first frame. In a lag, the deeper of one shot each chooses.</source>
        <translation>Wer in der ersten Runde zuletzt stößt. Beim Ausstoßen hat jeder einen Stoß, und wer weiter vorn liegt, wählt.</translation>
    </message>
    <message>
        <source>Win by</source>
        <translation>Mindestvorsprung</translation>
    </message>
    <message>
        <source>With no bank, all that it moved is put back.</source>
        <translation>Mangels Bande wird alles zurückgelegt, was er bewegt hat.</translation>
    </message>
    <message>
        <source>Without a 1-line, the 1-band starts at the foul line.</source>
        <translation>Ohne 1er-Linie beginnt die 1er-Zone an der Foullinie.</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Wortwahl</translation>
    </message>
    <message>
        <source>a bank needs cushions, and cushions.fitted is off</source>
        <translation>ein Bandenstoß braucht Banden, und cushions.fitted ist aus</translation>
    </message>
    <message>
        <source>a match of a fixed number of frames has no target. Set rules.frames to 0</source>
        <translation>ein Match mit fester Rundenzahl hat keine Zielpunktzahl. Setze rules.frames auf 0</translation>
    </message>
    <message>
        <source>from the other end</source>
        <translation>vom anderen Ende</translation>
    </message>
    <message>
        <source>match.in_hand is {red} for red and {blue} for blue, which cannot be. A side has {each} weights in all, they are shot in turn, and {hammer} must still have the last</source>
        <translation>match.in_hand ist {red} für Rot und {blue} für Blau, was nicht sein kann. Eine Seite hat insgesamt {each} Pucks, gestoßen wird abwechselnd, und {hammer} muss den letzten noch haben</translation>
    </message>
    <message>
        <source>must be at least {least}, or 0 for the same as weights.mass</source>
        <translation>muss mindestens {least} sein, oder 0 für denselben Wert wie weights.mass</translation>
    </message>
    <message>
        <source>must be less than half of table.length, which is {half}</source>
        <translation>der Wert muss kleiner sein als die Hälfte von table.length, also {half}</translation>
    </message>
    <message>
        <source>must be less than rules.target, {target}</source>
        <translation>der Wert muss kleiner sein als rules.target ({target})</translation>
    </message>
    <message>
        <source>no bank</source>
        <translation>ohne Bande</translation>
    </message>
    <message>
        <source>no weight is worth more than {best}, so nobody could score</source>
        <translation>kein Puck zählt mehr als {best}, also könnte niemand punkten</translation>
    </message>
    <message>
        <source>nothing could rest on that plank: its steepest slope, {slope}, must be below surface.friction, {friction}</source>
        <translation>auf dieser Bahn bliebe nichts liegen: Ihr stärkstes Gefälle ({slope}) muss kleiner sein als surface.friction ({friction})</translation>
    </message>
    <message>
        <source>regime is {value}, but must be a shuffleboard regime from load_regime</source>
        <translation>regime ist {value}, muss aber ein Shuffleboard-Regelwerk aus load_regime sein</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>short</source>
        <translation>zu kurz</translation>
    </message>
    <message>
        <source>shot is missing. A sweep needs a shot to measure</source>
        <translation>shot fehlt. Eine Messreihe braucht einen Stoß zum Messen</translation>
    </message>
    <message>
        <source>sides is {value}, but must list &quot;red&quot; or &quot;blue&quot; for each weight and then the shot, to tell their masses</source>
        <translation>sides ist {value}, muss aber für jeden Puck und dann für den Stoß &quot;red&quot; oder &quot;blue&quot; nennen, damit die Massen feststehen</translation>
    </message>
    <message>
        <source>some weight must be worth a point</source>
        <translation>irgendein Puck muss einen Punkt wert sein</translation>
    </message>
    <message>
        <source>table.has_one_line is off</source>
        <translation>table.has_one_line ist aus</translation>
    </message>
    <message>
        <source>that leaves no room to shoot: it must be at least two weights wide, {least}</source>
        <translation>so bleibt kein Platz zum Stoßen: Nötig sind mindestens zwei Puckbreiten, also {least}</translation>
    </message>
    <message>
        <source>the decider</source>
        <translation>die Entscheidung</translation>
    </message>
    <message>
        <source>the lines would be out of order: it must be less than {other}, {limit}</source>
        <translation>die Linien lägen in falscher Reihenfolge: Der Wert muss kleiner sein als {other} ({limit})</translation>
    </message>
    <message>
        <source>the lines would be out of order: on this plank the foul lines are {limit} from the ends</source>
        <translation>die Linien lägen in falscher Reihenfolge: Auf dieser Bahn liegen die Foullinien {limit} vor den Enden</translation>
    </message>
    <message>
        <source>to beat</source>
        <translation>zu schlagen</translation>
    </message>
    <message>
        <source>to exactly {target}</source>
        <translation>bis genau {target}</translation>
    </message>
    <message>
        <source>to {target}</source>
        <translation>bis {target}</translation>
    </message>
    <message numerus="yes">
        <source>weights has %n entries, but a position may have at most {most}</source>
        <comment>weights has %n entry, but a position may have at most {most}</comment>
        <translation>
            <numerusform>weights hat %n Eintrag, eine Stellung darf aber höchstens {most} haben</numerusform>
            <numerusform>weights hat %n Einträge, eine Stellung darf aber höchstens {most} haben</numerusform>
        </translation>
    </message>
    <message>
        <source>weights has more of one side than the {each} that a side has in a match</source>
        <translation>weights enthält mehr Pucks einer Seite als die {each}, die sie in einem Match hat</translation>
    </message>
    <message>
        <source>weights is {value}, but must be a list of objects with a side, x and y</source>
        <translation>weights ist {value}, muss aber eine Liste von Objekten mit side, x und y sein</translation>
    </message>
    <message>
        <source>win by {lead}</source>
        <translation>mit {lead} Vorsprung</translation>
    </message>
    <message>
        <source>{feet} ft</source>
        <translation>{feet} ft</translation>
    </message>
    <message>
        <source>{frames} ends</source>
        <translation>{frames} Ends</translation>
    </message>
    <message>
        <source>{frames} frames</source>
        <translation>{frames} Runden</translation>
    </message>
    <message>
        <source>{frame}, shot {shot}</source>
        <translation>{frame}, Stoß {shot}</translation>
    </message>
    <message>
        <source>{key} is {value}, but {reason}</source>
        <translation>{key} ist {value}, aber {reason}</translation>
    </message>
    <message numerus="yes">
        <source>{key} must be an array of numbers with %n columns</source>
        <comment>{key} must be an array of numbers with %n column</comment>
        <translation>
            <numerusform>{key} muss ein Array aus Zahlen mit %n Spalte sein</numerusform>
            <numerusform>{key} muss ein Array aus Zahlen mit %n Spalten sein</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} overlaps a cushion by {depth}. It may touch it, but no more</source>
        <translation>{key} ragt {depth} in eine Bande. Berühren ist erlaubt, mehr nicht</translation>
    </message>
    <message>
        <source>{key} overlaps {other} by {depth}. Centres must be at least {diameter} apart</source>
        <translation>{key} überlappt {other} um {depth}. Die Mittelpunkte müssen mindestens {diameter} auseinanderliegen</translation>
    </message>
    <message>
        <source>{margin} short of hanging</source>
        <translation>{margin} fehlen zum Hänger</translation>
    </message>
    <message>
        <source>{name} blasts at an empty plank, above {limit}. Points off: {points}.</source>
        <translation>Gewaltstoß von {name} auf die leere Bahn, mit mehr als {limit}. Punktabzug: {points}.</translation>
    </message>
    <message>
        <source>{name} chooses: the last shot, or the first?</source>
        <translation>{name} wählt: letzter Stoß oder erster?</translation>
    </message>
    <message>
        <source>{name} counts {points}</source>
        <translation>{name} kommt auf {points}</translation>
    </message>
    <message>
        <source>{name} counts {points}, which overshoots the finish and scores nothing.</source>
        <translation>{name} kommt auf {points}, schießt damit über das Ziel hinaus und erhält nichts.</translation>
    </message>
    <message>
        <source>{name} has {count} knocked off.</source>
        <translation>Von {name} werden {count} abgeräumt.</translation>
    </message>
    <message>
        <source>{name} is at this end</source>
        <translation>{name} steht an diesem Ende</translation>
    </message>
    <message>
        <source>{name} is to shoot.</source>
        <translation>{name} ist dran.</translation>
    </message>
    <message>
        <source>{name} released past the line: the shot is lost, and all is put back.</source>
        <translation>{name} hat erst nach der Linie losgelassen: Der Stoß verfällt, und alles wird zurückgelegt.</translation>
    </message>
    <message>
        <source>{name} scores {points}, which makes it {red}–{blue}.</source>
        <translation>{points} für {name}, neuer Stand {red}:{blue}.</translation>
    </message>
    <message>
        <source>{name} scores {points}.</source>
        <translation>{points} für {name}.</translation>
    </message>
    <message>
        <source>{name} shoots at {speed}, {stray} faster than meant.</source>
        <translation>{name} stößt mit {speed}, {stray} schneller als gewollt.</translation>
    </message>
    <message>
        <source>{name} shoots at {speed}, {stray} slower than meant.</source>
        <translation>{name} stößt mit {speed}, {stray} langsamer als gewollt.</translation>
    </message>
    <message>
        <source>{name} shoots at {speed}.</source>
        <translation>{name} stößt mit {speed}.</translation>
    </message>
    <message>
        <source>{name} takes longer than {limit}. Points off: {points}.</source>
        <translation>{name} braucht länger als {limit}. Punktabzug: {points}.</translation>
    </message>
    <message>
        <source>{name} to shoot</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>{name} to shoot from this position.</source>
        <translation>{name} spielt aus dieser Stellung.</translation>
    </message>
    <message>
        <source>{name} uses more spin than {limit}. Points off: {points}.</source>
        <translation>{name} gibt mehr als {limit} Drall. Punktabzug: {points}.</translation>
    </message>
    <message>
        <source>{name} wins the lag.</source>
        <translation>{name} gewinnt das Ausstoßen.</translation>
    </message>
    <message>
        <source>{name} wins the toss.</source>
        <translation>{name} gewinnt den Münzwurf.</translation>
    </message>
    <message>
        <source>{name} would score {points}</source>
        <translation>{name} bekäme {points}</translation>
    </message>
    <message>
        <source>{name}&apos;s hanger was struck, and is no longer protected.</source>
        <translation>Der Hänger von {name} wurde getroffen und ist nicht mehr geschützt.</translation>
    </message>
    <message>
        <source>{name}&apos;s rock is knocked off.</source>
        <translation>Ein Stein von {name} wird abgeräumt.</translation>
    </message>
    <message>
        <source>{name}&apos;s rock is not in play under the new settings, and is taken off.</source>
        <translation>Der Stein von {name} ist nach den neuen Einstellungen nicht im Spiel und wird entfernt.</translation>
    </message>
    <message>
        <source>{name}&apos;s shot falls into the gutter.</source>
        <translation>Der Stoß von {name} landet in der Rinne.</translation>
    </message>
    <message>
        <source>{name}&apos;s shot stops in play, worth {value}.</source>
        <translation>Der Stoß von {name} bleibt im Spiel und zählt {value}.</translation>
    </message>
    <message>
        <source>{name}&apos;s shot stops on a line, so it is worth {value}.</source>
        <translation>Der Stoß von {name} bleibt auf einer Linie liegen und zählt daher {value}.</translation>
    </message>
    <message>
        <source>{name}&apos;s weight is knocked off.</source>
        <translation>Ein Puck von {name} wird abgeräumt.</translation>
    </message>
    <message>
        <source>{name}&apos;s weight is not in play under the new settings, and is taken off.</source>
        <translation>Der Puck von {name} ist nach den neuen Einstellungen nicht im Spiel und wird entfernt.</translation>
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
        <translation>{wins} {won}:{lost}</translation>
    </message>
    <message>
        <source>{wins}, {won} to {lost}.</source>
        <translation>{wins} {won}:{lost}.</translation>
    </message>
</context>
<context>
    <name>ShuffleboardHelp</name>
    <message>
        <source>A well-set plank is concave by about a sheet of paper, so weights drift towards the middle, and more so on fast wax.</source>
        <translation>Eine gut justierte Bahn ist etwa um die Dicke eines Blatts Papier konkav. Die Pucks driften daher zur Mitte, auf schnellem Wachs umso mehr.</translation>
    </message>
    <message>
        <source>About table shuffleboard</source>
        <translation>Über Tisch-Shuffleboard</translation>
    </message>
    <message>
        <source>Contacts and edges</source>
        <translation>Kontakte und Kanten</translation>
    </message>
    <message>
        <source>Friction slows a weight at a steady rate, so twice the speed slides four times as far. Faster wax means less friction.</source>
        <translation>Die Reibung bremst einen Puck gleichmäßig; mit doppeltem Tempo gleitet er also viermal so weit. Schnelleres Wachs heißt weniger Reibung.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>In Knock-Off the referee cites the tournament code of 2024: the frame (6.3), the delivery (9.19), weights in play (9.33), short weights (6.4.3), values (6.8.1), hangers (9.17), who scores (6.8), a dead heat (7.1.1.1), the hammer (9.15), the shot clock (6.4.2), blasting (6.4.6) and spin (6.4.7). That code fixes no target: 15 is from the code of 2018 (5.1).</source>
        <translation>Bei Knock-Off beruft sich der Schiedsrichter auf die Turnierordnung von 2024: Runde (6.3), Abspiel (9.19), Pucks im Spiel (9.33), zu kurze Pucks (6.4.3), Werte (6.8.1), Hänger (9.17), wer punktet (6.8), Gleichstand (7.1.1.1), Hammer (9.15), Stoßuhr (6.4.2), Gewaltstoß (6.4.6) und Drall (6.4.7). Eine Zielpunktzahl legt sie nicht fest: Die 15 stammt aus der Ordnung von 2018 (5.1).</translation>
    </message>
    <message>
        <source>It descends from the shovelboard of Tudor England: a folk game that nobody owns.</source>
        <translation>Es geht auf das Shovelboard im England der Tudorzeit zurück: ein Volksspiel, das niemandem gehört.</translation>
    </message>
    <message>
        <source>Knock-Off is the tournament game. In Corner every shot must bank off a cushion. The others are house games, whose rules differ from place to place. You can write your own in the regime dock.</source>
        <translation>Knock-Off ist das Turnierspiel. Bei Corner muss jeder Stoß über Bande gehen. Die übrigen folgen Hausregeln, die sich von Ort zu Ort unterscheiden. In der Seitenleiste „Regelwerk“ kannst du eigene festlegen.</translation>
    </message>
    <message>
        <source>Leave your weights nearer the far end than any of your opponent&apos;s, without falling off. You may knock theirs off, or leave one of yours short as a guard. The last shot of a frame, the hammer, is an advantage, since nobody can answer it.</source>
        <translation>Bring deine Pucks näher ans ferne Ende als alle gegnerischen, ohne dass sie herunterfallen. Du darfst die des Gegners abräumen oder einen eigenen als Deckung davorlegen. Der letzte Stoß einer Runde, der Hammer, ist ein Vorteil, denn niemand kann mehr darauf antworten.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Nobody publishes the friction of wax or the bounce of weights, so qtboard chose them. The concavity is inferred from a maker&apos;s test with paper. The wax is even and never wears, and weights do not rock or jump. Officials and foot faults are not modelled.</source>
        <translation>Niemand veröffentlicht die Reibung von Wachs oder die Stoßzahl der Pucks, also hat qtboard sie gewählt. Die konkave Form ist aus dem Papiertest eines Herstellers abgeleitet. Das Wachs ist gleichmäßig und nutzt sich nie ab, und Pucks kippeln und springen nicht. Offizielle und Fußfehler sind nicht abgebildet.</translation>
    </message>
    <message>
        <source>Physics of the plank</source>
        <translation>Physik der Bahn</translation>
    </message>
    <message>
        <source>Rule numbers</source>
        <translation>Regelnummern</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>Gleiten</translation>
    </message>
    <message>
        <source>Sliding and spin share the same friction, and end together. Spin makes a weight run slightly further. It does not curl it.</source>
        <translation>Gleiten und Drall teilen sich dieselbe Reibung und enden gemeinsam. Mit Drall läuft ein Puck etwas weiter. Einen Bogen macht er dadurch nicht.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drall</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>Die Spiele</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Worum es geht</translation>
    </message>
    <message>
        <source>The plank&apos;s shape</source>
        <translation>Die Form der Bahn</translation>
    </message>
    <message>
        <source>This is the table game: you slide metal weights by hand down a waxed plank. The game that dictionaries call shuffleboard, played with cues on a deck or a court, is a different one, and is not here.</source>
        <translation>Hier geht es um das Tischspiel: Du lässt Metallpucks von Hand über eine gewachste Bahn gleiten. Was Wörterbücher Shuffleboard nennen und mit Schiebern an Deck oder auf einem Feld gespielt wird, ist ein anderes Spiel und hier nicht enthalten.</translation>
    </message>
    <message>
        <source>Weights bounce off each other with some loss, and pass on no spin. A weight falls the instant its centre leaves the plank, so it can hang over by just under half its width.</source>
        <translation>Pucks prallen mit etwas Verlust voneinander ab und übertragen keinen Drall. Ein Puck fällt, sobald seine Mitte die Bahn verlässt; er kann also knapp zur Hälfte überhängen.</translation>
    </message>
    <message>
        <source>Which shuffleboard?</source>
        <translation>Welches Shuffleboard?</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>&amp;Carry On</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>&amp;Drills…</source>
        <translation>Ü&amp;bungen…</translation>
    </message>
    <message>
        <source>&amp;League Night…</source>
        <translation>&amp;Ligaabend…</translation>
    </message>
    <message>
        <source>&amp;More Games and Players…</source>
        <translation>&amp;Mehr Spiele und Spieler…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Air Hockey</source>
        <translation>Airhockey</translation>
    </message>
    <message>
        <source>Bank every shot off a cushion. A weight over a corner scores 5.</source>
        <translation>Spiel jeden Stoß über Bande. Ein Eckhänger zählt 5.</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Corner</translation>
    </message>
    <message>
        <source>Guard your goal and strike the puck. The first to seven wins.</source>
        <translation>Schütz dein Tor und schlag den Puck. Wer zuerst sieben hat, gewinnt.</translation>
    </message>
    <message>
        <source>Knock-Off</source>
        <translation>Knock-Off</translation>
    </message>
    <message>
        <source>Pick a table</source>
        <translation>Wähl einen Tisch</translation>
    </message>
    <message>
        <source>Slide your weights deepest, and knock your rival’s off the table.</source>
        <translation>Schieb deine Pucks am weitesten und räum die des Gegners ab.</translation>
    </message>
    <message>
        <source>You play red, against a novice computer.</source>
        <translation>Du spielst Rot, gegen den Computer auf Stufe Anfänger.</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Figures of the match</source>
        <translation>Statistik des Matches</translation>
    </message>
    <message>
        <source>Picture of the match</source>
        <translation>Grafik zum Match</translation>
    </message>
    <message>
        <source>Report of the match</source>
        <translation>Bericht zum Match</translation>
    </message>
</context>
<context>
    <name>StopwatchWizard</name>
    <message>
        <source>&amp;Save Regime…</source>
        <translation>Regelwerk &amp;speichern…</translation>
    </message>
    <message>
        <source>Measure with a Stopwatch</source>
        <translation>Mit Stoppuhr messen</translation>
    </message>
</context>
<context>
    <name>StrokeMeter</name>
    <message>
        <source>Hard</source>
        <translation>Hart</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Sanft</translation>
    </message>
</context>
<context>
    <name>SweepDialog</name>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messgröße</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>&amp;Variieren</translation>
    </message>
    <message>
        <source>A typical shot</source>
        <translation>Ein typischer Stoß</translation>
    </message>
    <message>
        <source>For &amp;each</source>
        <translation>Für &amp;jeden Wert</translation>
    </message>
    <message>
        <source>Getting the physics ready…</source>
        <translation>Die Physik wird vorbereitet…</translation>
    </message>
    <message>
        <source>Nothing to plot. {reason}.</source>
        <translation>Nichts darzustellen: {reason}.</translation>
    </message>
    <message>
        <source>One shot is played again and again, under the regime on the table, while a setting changes.</source>
        <translation>Ein Stoß wird nach dem Regelwerk auf dem Tisch immer wieder gespielt, während sich eine Einstellung ändert.</translation>
    </message>
    <message>
        <source>S&amp;hot</source>
        <translation>S&amp;toß</translation>
    </message>
    <message>
        <source>Save as &amp;CSV…</source>
        <translation>Als &amp;CSV speichern…</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>Als &amp;PNG speichern…</translation>
    </message>
    <message>
        <source>Sweep a Shot</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>The shot that is lined up</source>
        <translation>Der eingestellte Stoß</translation>
    </message>
</context>
<context>
    <name>SweepPlot</name>
    <message>
        <source>Plot of the sweep</source>
        <translation>Diagramm der Messreihe</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Goal!</source>
        <translation>Tor!</translation>
    </message>
    <message>
        <source>The air gap and the holes are drawn oversize</source>
        <translation>Luftspalt und Löcher sind vergrößert gezeichnet</translation>
    </message>
</context>
<context>
    <name>TableArea</name>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
</context>
<context>
    <name>TableViews</name>
    <message>
        <source>The player&apos;s view</source>
        <translation>Die Spielersicht</translation>
    </message>
    <message>
        <source>The scoring end</source>
        <translation>Die Punktezone</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Der ganze Tisch</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>&amp;Faster</source>
        <translation>&amp;Schneller</translation>
    </message>
    <message>
        <source>&amp;Play or Pause the Replay</source>
        <translation>&amp;Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Back to Li&amp;ve</source>
        <translation>Zurück zu Li&amp;ve</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Go to the &amp;Start</source>
        <translation>Zum An&amp;fang</translation>
    </message>
    <message>
        <source>Next Event</source>
        <translation>Nächstes Ereignis</translation>
    </message>
    <message>
        <source>Next Shot or Rally</source>
        <translation>Nächster Spielzug</translation>
    </message>
    <message>
        <source>Next Tick</source>
        <translation>Nächster Zeitschritt</translation>
    </message>
    <message>
        <source>Off the table</source>
        <translation>Vom Tisch</translation>
    </message>
    <message>
        <source>Play &amp;Backwards</source>
        <translation>&amp;Rückwärts abspielen</translation>
    </message>
    <message>
        <source>Play starts</source>
        <translation>Spielzug beginnt</translation>
    </message>
    <message>
        <source>Previous Event</source>
        <translation>Voriges Ereignis</translation>
    </message>
    <message>
        <source>Previous Shot or Rally</source>
        <translation>Voriger Spielzug</translation>
    </message>
    <message>
        <source>Previous Tick</source>
        <translation>Voriger Zeitschritt</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Abpraller</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>Show This Shot or Rally &amp;Again</source>
        <translation>Diesen Spielzug &amp;erneut zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Match</source>
        <translation>Ganzes &amp;Match zeigen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Zoom &amp;In on the Timeline</source>
        <translation>Zeitleiste ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zeitleiste ver&amp;kleinern</translation>
    </message>
</context>
<context>
    <name>TimelinePanel</name>
    <message>
        <source>Replay speed</source>
        <translation>Wiedergabetempo</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>○ Live</source>
        <translation>○ Live</translation>
    </message>
    <message>
        <source>● Live</source>
        <translation>● Live</translation>
    </message>
</context>
<context>
    <name>TimelineSlider</name>
    <message>
        <source>Left and Right step by a tick, and with Shift by an event.</source>
        <translation>Links und Rechts gehen einen Zeitschritt weiter, mit Umschalt ein Ereignis.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
</context>
<context>
    <name>TouchTool</name>
    <message>
        <source>No shot. Let go while the weight is still moving.</source>
        <translation>Kein Stoß. Lass los, solange sich der Puck noch bewegt.</translation>
    </message>
</context>
<context>
    <name>TrackFitDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Check the Columns</source>
        <translation>S&amp;palten prüfen</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Anpassen</translation>
    </message>
    <message>
        <source>&amp;Save Anyway</source>
        <translation>&amp;Trotzdem speichern</translation>
    </message>
    <message>
        <source>&amp;Save Regime…</source>
        <translation>Regelwerk &amp;speichern…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Fit to Tracks: {file}</source>
        <translation>An Spuren anpassen: {file}</translation>
    </message>
    <message>
        <source>Fitting “{name}” to the tracks…</source>
        <translation>„{name}“ wird an die Spuren angepasst…</translation>
    </message>
    <message>
        <source>Progress of the fit</source>
        <translation>Fortschritt der Anpassung</translation>
    </message>
    <message>
        <source>This fit forecasts worse than the regime it began from. A column or a unit may be wrong.</source>
        <translation>Diese Anpassung sagt schlechter voraus als das Regelwerk, von dem sie ausging. Eine Spalte oder Einheit kann falsch sein.</translation>
    </message>
</context>
<context>
    <name>TrackImportPage</name>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Check what each column holds, and that the paths lie where they should.</source>
        <translation>Prüfen, was jede Spalte enthält und ob die Wege liegen, wo sie sollen.</translation>
    </message>
    <message>
        <source>Frames a &amp;second</source>
        <translation>Bilder pro &amp;Sekunde</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The file&apos;s first rows</source>
        <translation>Die ersten Zeilen der Datei</translation>
    </message>
    <message>
        <source>The file&apos;s paths on the table</source>
        <translation>Die Wege der Datei auf dem Tisch</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Unit of column {column}</source>
        <translation>Einheit der Spalte {column}</translation>
    </message>
    <message>
        <source>What column {column} holds</source>
        <translation>Inhalt der Spalte {column}</translation>
    </message>
    <message>
        <source>as it wraps</source>
        <translation>nach dem Überlauf</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
</context>
<context>
    <name>TurnBasedMode</name>
    <message>
        <source>Assiste&amp;d Shooting</source>
        <translation>Mit Ziel&amp;hilfe stoßen</translation>
    </message>
    <message>
        <source>Click the far end to aim, and right-click for another route. Then push straight ahead and let go.</source>
        <translation>Klick zum Zielen ans ferne Ende, mit rechts für einen anderen Weg. Dann schieb geradeaus und lass los.</translation>
    </message>
    <message>
        <source>Click the far end to aim, then pull the weight back and let go. Or use the arrows and Enter.</source>
        <translation>Zum Zielen ans ferne Ende klicken, dann den Puck zurückziehen und loslassen. Oder Pfeiltasten und Eingabe.</translation>
    </message>
    <message>
        <source>Click the far end to aim. Then take the weight, push it and let go.</source>
        <translation>Klick zum Zielen ans ferne Ende. Dann fass den Puck an, schieb ihn und lass los.</translation>
    </message>
    <message>
        <source>Fit &amp;Touch to My Mouse</source>
        <translation>„&amp;Gefühl“ an meine Maus anpassen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pause.</translation>
    </message>
    <message>
        <source>Practice. Drag the weights anywhere, or off the plank to remove them.</source>
        <translation>Training. Zieh die Pucks, wohin du willst, oder zum Entfernen von der Bahn.</translation>
    </message>
    <message>
        <source>Practice. The shot starts outside the lane, so it is lined up from the nearest place.</source>
        <translation>Training. Der Stoß beginnt außerhalb der Abspielzone und wird daher von der nächsten Stelle aus eingestellt.</translation>
    </message>
    <message>
        <source>Space skips ahead.</source>
        <translation>Die Leertaste spult vor.</translation>
    </message>
    <message>
        <source>Take the weight, push it and let go. These strokes do not count.</source>
        <translation>Fass den Puck an, schieb ihn und lass los. Diese Stöße zählen nicht.</translation>
    </message>
    <message>
        <source>This table is short, so push much more gently than in the warm-up.</source>
        <translation>Dieser Tisch ist kurz: Schieb viel sanfter als beim Aufwärmen.</translation>
    </message>
    <message>
        <source>You play the computer.</source>
        <translation>Du spielst gegen den Computer.</translation>
    </message>
    <message>
        <source>You take turns at this computer.</source>
        <translation>Ihr wechselt euch an diesem Computer ab.</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} überlegt…</translation>
    </message>
</context>
<context>
    <name>Variations</name>
    <message>
        <source>Main line</source>
        <translation>Hauptvariante</translation>
    </message>
    <message>
        <source>The only line of a match cannot be deleted.</source>
        <translation>Die einzige Variante eines Matches lässt sich nicht löschen.</translation>
    </message>
    <message>
        <source>There is no shot to take back.</source>
        <translation>Es gibt keinen Spielzug zum Zurücknehmen.</translation>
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
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Delete the Line…</source>
        <translation>Variante lös&amp;chen…</translation>
    </message>
    <message>
        <source>&amp;Name of this line:</source>
        <translation>&amp;Name dieser Variante:</translation>
    </message>
    <message>
        <source>&amp;Rename the Line…</source>
        <translation>Variante &amp;umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Take Back the Shot or Rally</source>
        <translation>Spielzug &amp;zurücknehmen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Delete “{name}”? The play and the notes that no other line has will be gone.</source>
        <translation>„{name}“ löschen? Spielzüge und Notizen, die zu keiner anderen Variante gehören, gehen verloren.</translation>
    </message>
    <message>
        <source>Make It the &amp;Main Line</source>
        <translation>Zur Hau&amp;ptvariante machen</translation>
    </message>
    <message>
        <source>Next Line</source>
        <translation>Nächste Variante</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>Previous Line</source>
        <translation>Vorige Variante</translation>
    </message>
    <message>
        <source>Rename the Line</source>
        <translation>Variante umbenennen</translation>
    </message>
    <message>
        <source>Taken back. What was played is kept as a variation.</source>
        <translation>Zurückgenommen. Das Gespielte bleibt als Variante erhalten.</translation>
    </message>
    <message>
        <source>“{name}” goes another way here</source>
        <translation>„{name}“ zweigt hier ab</translation>
    </message>
</context>
<context>
    <name>VariationsPanel</name>
    <message>
        <source>Branch</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Lines and notes</source>
        <translation>Varianten und Notizen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>Aufwerten</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>Varianten</translation>
    </message>
</context>
<context>
    <name>Verify</name>
    <message>
        <source>a position differs by {gap}</source>
        <translation>eine Position weicht um {gap} ab</translation>
    </message>
    <message>
        <source>a velocity, spin or angle differs</source>
        <translation>eine Geschwindigkeit, ein Drall oder ein Winkel weicht ab</translation>
    </message>
    <message>
        <source>it does not start from where the match stood</source>
        <translation>der Abschnitt beginnt nicht dort, wo das Match stand</translation>
    </message>
    <message>
        <source>its times differ</source>
        <translation>die Zeiten weichen ab</translation>
    </message>
    <message>
        <source>other bodies are on the table</source>
        <translation>auf dem Tisch liegen andere Körper</translation>
    </message>
    <message>
        <source>the events differ</source>
        <translation>die Ereignisse weichen ab</translation>
    </message>
    <message>
        <source>the recorded command is refused: {reason}</source>
        <translation>der aufgezeichnete Befehl wird abgelehnt: {reason}</translation>
    </message>
    <message>
        <source>the score, the referee&apos;s state or the regime differs</source>
        <translation>der Spielstand, der Zustand des Schiedsrichters oder das Regelwerk weicht ab</translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>Aim</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Both fall.</source>
        <translation>Beide fallen.</translation>
    </message>
    <message>
        <source>It ends {along}, and {across}.</source>
        <translation>Er läuft {along} und endet {across}.</translation>
    </message>
    <message>
        <source>It meets {name}&apos;s mallet after {time}, at {speed}.</source>
        <translation>Er trifft nach {time} mit {speed} auf den Schläger von {name}.</translation>
    </message>
    <message>
        <source>It runs for {time}.</source>
        <translation>Er läuft {time} lang.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drall</translation>
    </message>
    <message>
        <source>They end {gap} apart.</source>
        <translation>Am Ende liegen sie {gap} auseinander.</translation>
    </message>
    <message>
        <source>{length} further</source>
        <translation>{length} weiter</translation>
    </message>
    <message>
        <source>{length} shorter</source>
        <translation>{length} kürzer</translation>
    </message>
    <message>
        <source>{length} to the left</source>
        <translation>{length} weiter links</translation>
    </message>
    <message>
        <source>{length} to the right</source>
        <translation>{length} weiter rechts</translation>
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
        <translation>Wie gespielt: {value}</translation>
    </message>
</context>
<context>
    <name>WhatIfPanel</name>
    <message>
        <source>&amp;What If…</source>
        <translation>&amp;Was wäre, wenn…</translation>
    </message>
    <message>
        <source>A puck&apos;s changed flight was not struck by any mallet, so it cannot be played on from</source>
        <translation>Der geänderte Lauf des Pucks stammt von keinem Schläger, daher lässt sich von dort nicht weiterspielen</translation>
    </message>
    <message>
        <source>Another Setting</source>
        <translation>Weitere Einstellung</translation>
    </message>
    <message>
        <source>As played (solid)</source>
        <translation>Wie gespielt (durchgezogen)</translation>
    </message>
    <message>
        <source>Change of {what}</source>
        <translation>Änderung: {what}</translation>
    </message>
    <message>
        <source>Change something above.</source>
        <translation>Ändere oben etwas.</translation>
    </message>
    <message>
        <source>Go to any shot on the timeline, or change something here to take up the latest.</source>
        <translation>Geh in der Zeitleiste zu einem Stoß, oder ändere hier etwas, um den letzten aufzugreifen.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Keep the what-if as a variation, to play on from</source>
        <translation>Die Alternative als Variante behalten, um von dort weiterzuspielen</translation>
    </message>
    <message>
        <source>Kept as a variation. The match can go on from its end.</source>
        <translation>Als Variante behalten. Das Match kann an ihrem Ende weitergehen.</translation>
    </message>
    <message>
        <source>Play Both</source>
        <translation>Beide zeigen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>That setting cannot change in the middle of play, so this cannot be played on from</source>
        <translation>Diese Einstellung lässt sich nicht mitten im Spiel ändern, daher kann man von hier nicht weiterspielen</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>What if (dashed, green)</source>
        <translation>Alternative (gestrichelt, grün)</translation>
    </message>
    <message>
        <source>{place}: {name}&apos;s shot</source>
        <translation>{place}: Spielzug von {name}</translation>
    </message>
</context>
<context>
    <name>WinProbabilityGraph</name>
    <message>
        <source>Chance to win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Chance to win: not known yet</source>
        <translation>Siegchance: noch unbekannt</translation>
    </message>
    <message>
        <source>Each side&apos;s chance to win, after each shot. Click to go to a moment.</source>
        <translation>Die Siegchance beider Seiten nach jedem Stoß. Ein Klick springt zu diesem Moment.</translation>
    </message>
    <message>
        <source>It uses a named player&apos;s rating. Until there is one, the curve is that of two equals.</source>
        <translation>Sie beruht auf der Wertung einer benannten Person. Bis es eine gibt, gilt die Kurve für zwei Gleichstarke.</translation>
    </message>
</context>
<context>
    <name>WindowActions</name>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Inches</source>
        <translation>&amp;Zoll</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Metric</source>
        <translation>&amp;Metrisch</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Switch Between Play and Study</source>
        <translation>Zwischen Spielen und Studieren we&amp;chseln</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>&amp;Einheiten</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>Go to the T&amp;able</source>
        <translation>&amp;Zum Tisch</translation>
    </message>
    <message>
        <source>Hold the &amp;Camera Still</source>
        <translation>&amp;Kamera ruhig halten</translation>
    </message>
    <message>
        <source>Player&apos;s Vie&amp;w</source>
        <translation>Sp&amp;ielersicht</translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation>&amp;Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Th&amp;eme</source>
        <translation>&amp;Design</translation>
    </message>
</context>
</TS>
