<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>&amp;About qtboard</source>
        <translation>À &amp;propos de qtboard</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About &amp;Qt</source>
        <translation>À propos de &amp;Qt</translation>
    </message>
    <message>
        <source>About qtboard</source>
        <translation>À propos de qtboard</translation>
    </message>
    <message>
        <source>Every language but English is model-translated.</source>
        <translation>Toutes les langues autres que l’anglais sont traduites par un modèle.</translation>
    </message>
    <message>
        <source>Table shuffleboard and air hockey: play, change the rules, scrub the replay, read the physics.</source>
        <translation>Shuffleboard de table et air hockey&#xa0;: jouez, changez les règles, parcourez le replay, explorez la physique.</translation>
    </message>
    <message>
        <source>Your files are in {folder}</source>
        <translation>Vos fichiers sont dans {folder}</translation>
    </message>
    <message>
        <source>qtboard is independent of every rules body and table maker. Its sources are in Help, under Credits.</source>
        <translation>qtboard est indépendant de toute fédération et de tout fabricant de tables. Ses sources figurent dans l’aide, sous Crédits.</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>%n times in 10</source>
        <comment>%n time in 10</comment>
        <translation>
            <numerusform>%n fois sur 10</numerusform>
            <numerusform>%n fois sur 10</numerusform>
        </translation>
    </message>
    <message>
        <source>Against an equal, wins the match {often}.</source>
        <translation>Contre un égal, gagne le match {often}.</translation>
    </message>
    <message>
        <source>Aim at the middle of the far end.</source>
        <translation>Visez le milieu du bout.</translation>
    </message>
    <message>
        <source>Aim {offset} further {way}, for the plank&apos;s curve.</source>
        <translation>Visez {offset} plus {way}, pour la courbure de la piste.</translation>
    </message>
    <message>
        <source>Aim {offset} {way} of the middle of the far end.</source>
        <translation>Visez {offset} {way} du milieu du bout.</translation>
    </message>
    <message>
        <source>Block for {weight}</source>
        <translation>Protéger {weight}</translation>
    </message>
    <message>
        <source>Block, short of the points</source>
        <translation>Faire barrage avant les points</translation>
    </message>
    <message>
        <source>Bump {weight} up to a {value}</source>
        <translation>Pousser {weight} en {value}</translation>
    </message>
    <message>
        <source>Go around {weight}</source>
        <translation>Contourner {weight}</translation>
    </message>
    <message>
        <source>Hit {weight} a quarter {way}.</source>
        <translation>Touchez {weight} un quart {way}.</translation>
    </message>
    <message>
        <source>Hit {weight} full.</source>
        <translation>Touchez {weight} en plein.</translation>
    </message>
    <message>
        <source>Hit {weight} half {way}.</source>
        <translation>Touchez {weight} un demi-palet {way}.</translation>
    </message>
    <message>
        <source>Hit {weight} thinly, {way} of its centre.</source>
        <translation>Effleurez {weight}, {way} de son centre.</translation>
    </message>
    <message>
        <source>It bumps {weight} up to a {value} or better ({often}).</source>
        <translation>Il pousse {weight} en {value} ou mieux ({often}).</translation>
    </message>
    <message>
        <source>It knocks off {weight} ({often}).</source>
        <translation>Il éjecte {weight} ({often}).</translation>
    </message>
    <message>
        <source>It leaves every weight where it is ({often}).</source>
        <translation>Il laisse tous les palets en place ({often}).</translation>
    </message>
    <message>
        <source>It moves {weight} on ({often}).</source>
        <translation>Il fait avancer {weight} ({often}).</translation>
    </message>
    <message>
        <source>It stays on ({often}).</source>
        <translation>Il reste en jeu ({often}).</translation>
    </message>
    <message>
        <source>It stays on as a {value} or better ({often}).</source>
        <translation>Il reste en {value} ou mieux ({often}).</translation>
    </message>
    <message>
        <source>It stops behind {weight} ({often}).</source>
        <translation>Il s’arrête derrière {weight} ({often}).</translation>
    </message>
    <message>
        <source>It stops in front of {weight} ({often}).</source>
        <translation>Il s’arrête devant {weight} ({often}).</translation>
    </message>
    <message>
        <source>Knock off {count} of {side}&apos;s weights</source>
        <translation>Éjecter {count} pièces de {side}</translation>
    </message>
    <message>
        <source>Knock off {weight}</source>
        <translation>Éjecter {weight}</translation>
    </message>
    <message>
        <source>Knock off {weight} and stick</source>
        <translation>Éjecter {weight} et rester</translation>
    </message>
    <message>
        <source>Lag for a hanger</source>
        <translation>Placer en surplomb</translation>
    </message>
    <message>
        <source>Lag to the corner</source>
        <translation>Placer dans le coin</translation>
    </message>
    <message>
        <source>Lag to the end</source>
        <translation>Approcher du bout</translation>
    </message>
    <message>
        <source>Lag to the {value}</source>
        <translation>Placer en zone {value}</translation>
    </message>
    <message>
        <source>Meet the left cushion {distance} from your end.</source>
        <translation>Touchez la bande gauche à {distance} de votre bout.</translation>
    </message>
    <message>
        <source>Meet the right cushion {distance} from your end.</source>
        <translation>Touchez la bande droite à {distance} de votre bout.</translation>
    </message>
    <message>
        <source>Play it at lag speed: a free slide would take {time}.</source>
        <translation>Jouez à vitesse de placement : une glisse libre durerait {time}.</translation>
    </message>
    <message>
        <source>Play it firmly: a free slide would take {time}.</source>
        <translation>Jouez ferme : une glisse libre durerait {time}.</translation>
    </message>
    <message>
        <source>Play it hard: a free slide would take {time}.</source>
        <translation>Jouez fort : une glisse libre durerait {time}.</translation>
    </message>
    <message>
        <source>Play it softly: a free slide would take {time}.</source>
        <translation>Jouez doucement : une glisse libre durerait {time}.</translation>
    </message>
    <message>
        <source>Start in the middle.</source>
        <translation>Partez du milieu.</translation>
    </message>
    <message>
        <source>Start {gap} from the left edge.</source>
        <translation>Partez à {gap} du bord gauche.</translation>
    </message>
    <message>
        <source>Start {gap} from the right edge.</source>
        <translation>Partez à {gap} du bord droit.</translation>
    </message>
    <message>
        <source>Tap {weight}</source>
        <translation>Pousser {weight}</translation>
    </message>
    <message>
        <source>The risk: it ends out of play ({often}).</source>
        <translation>Le risque : il finit hors jeu ({often}).</translation>
    </message>
    <message>
        <source>The risk: it knocks off {weight} ({often}).</source>
        <translation>Le risque : il éjecte {weight} ({often}).</translation>
    </message>
    <message>
        <source>The risk: it stops short of the {value} ({often}).</source>
        <translation>Le risque : il s’arrête avant la zone {value} ({often}).</translation>
    </message>
    <message>
        <source>The risk: {weight} stays on ({often}).</source>
        <translation>Le risque : {weight} reste en jeu ({often}).</translation>
    </message>
    <message>
        <source>Throw the shot away</source>
        <translation>Sacrifier le tir</translation>
    </message>
    <message>
        <source>Twist it anticlockwise, {turns} turns a second.</source>
        <translation>Donnez un effet antihoraire, {turns} tours par seconde.</translation>
    </message>
    <message>
        <source>Twist it clockwise, {turns} turns a second.</source>
        <translation>Donnez un effet horaire, {turns} tours par seconde.</translation>
    </message>
    <message>
        <source>Wins the match {often}.</source>
        <translation>Gagne le match {often}.</translation>
    </message>
    <message>
        <source>every time</source>
        <translation>à chaque fois</translation>
    </message>
    <message>
        <source>hardly ever</source>
        <translation>presque jamais</translation>
    </message>
    <message>
        <source>left</source>
        <translation>à gauche</translation>
    </message>
    <message>
        <source>nearly always</source>
        <translation>presque toujours</translation>
    </message>
    <message>
        <source>right</source>
        <translation>à droite</translation>
    </message>
    <message>
        <source>{idea}, off both cushions</source>
        <translation>{idea}, par les deux bandes</translation>
    </message>
    <message>
        <source>{idea}, off the left cushion</source>
        <translation>{idea}, par la bande gauche</translation>
    </message>
    <message>
        <source>{idea}, off the right cushion</source>
        <translation>{idea}, par la bande droite</translation>
    </message>
    <message>
        <source>{side}&apos;s blocker</source>
        <translation>le barrage de {side}</translation>
    </message>
    <message>
        <source>{side}&apos;s {value}</source>
        <translation>le {value} de {side}</translation>
    </message>
    <message>
        <source>{side}&apos;s {value} ({distance} from the end)</source>
        <translation>le {value} de {side} (à {distance} du bout)</translation>
    </message>
</context>
<context>
    <name>Aids</name>
    <message>
        <source>In hand</source>
        <translation>En main</translation>
    </message>
</context>
<context>
    <name>AimAids</name>
    <message>
        <source>&amp;Ghost Path</source>
        <translation>Trajectoire &amp;fantôme</translation>
    </message>
    <message>
        <source>&amp;Hand&apos;s Spread</source>
        <translation>&amp;Dispersion de la main</translation>
    </message>
    <message>
        <source>Stopping &amp;Ring</source>
        <translation>Cercle d’&amp;arrêt</translation>
    </message>
</context>
<context>
    <name>AirHockey</name>
    <message>
        <source>A 45° bank on the Robot Air Hockey Challenge&apos;s table keeps 0.84 of its speed along the rail.</source>
        <translation>Sur la table du Robot Air Hockey Challenge, un rebond à 45° conserve 0,84 de la vitesse le long de la bande.</translation>
    </message>
    <message>
        <source>A flat plate&apos;s drag coefficient, which overstates a round rim&apos;s.</source>
        <translation>Le coefficient de traînée d’une plaque plane, qui surestime celui d’un bord rond.</translation>
    </message>
    <message>
        <source>A foul gives the opponent the puck. Play first runs on for {time}: a goal against the offender stands, and a goal by the offender does not (I.2).</source>
        <translation>Une faute donne le palet à l’adversaire. Le jeu continue d’abord pendant {time}&#xa0;: un but encaissé par le fautif compte, mais pas un but qu’il marque (I.2).</translation>
    </message>
    <message>
        <source>A glancing blow spins the puck.</source>
        <translation>Une frappe de biais donne de l’effet au palet.</translation>
    </message>
    <message>
        <source>A heavier puck floats lower, and needs more pressure to float at all.</source>
        <translation>Un palet plus lourd flotte plus bas, et demande plus de pression pour décoller.</translation>
    </message>
    <message>
        <source>A mallet cannot reach that place.</source>
        <translation>Un maillet ne peut pas atteindre cet endroit.</translation>
    </message>
    <message>
        <source>A mallet chases the pointer no faster than this. The computer has the same limit.</source>
        <translation>Le maillet ne suit pas le pointeur plus vite que cela. L’ordinateur a la même limite.</translation>
    </message>
    <message>
        <source>A mallet that stands still can block a goal mouth of {width} or less.</source>
        <translation>Un maillet immobile peut boucher un but large de {width} ou moins.</translation>
    </message>
    <message>
        <source>A puck left untouched on the centreline for {time} is faced off again.</source>
        <translation>Un palet resté {time} sur la ligne médiane sans être touché donne lieu à un nouvel engagement.</translation>
    </message>
    <message>
        <source>A puck that is slower than this stops.</source>
        <translation>En dessous de cette vitesse, le palet s’arrête.</translation>
    </message>
    <message>
        <source>A puck that leaves the table is the attacker&apos;s foul if the defender never touched it, and the defender&apos;s if the mallet charged forwards (VI.15).</source>
        <translation>Si le palet sort de la table, la faute est à l’attaquant si le défenseur ne l’a pas touché, et au défenseur si son maillet a chargé vers l’avant (VI.15).</translation>
    </message>
    <message>
        <source>A puck that lies untouched on the line for this long is faced off again.</source>
        <translation>Un palet qui reste aussi longtemps sur la ligne sans être touché donne lieu à un nouvel engagement.</translation>
    </message>
    <message>
        <source>A puck that meets a rail at more than {speed} leaves the table.</source>
        <translation>Un palet qui heurte une bande à plus de {speed} sort de la table.</translation>
    </message>
    <message>
        <source>A puck that meets a rail or post faster than this, square on, leaves the table.</source>
        <translation>Un palet qui heurte de face une bande ou un poteau au-delà de cette vitesse sort de la table.</translation>
    </message>
    <message>
        <source>A run needs at least one step, with x, y and tilt for both mallets.</source>
        <translation>Une séquence demande au moins un pas, avec x, y et l’inclinaison des deux maillets.</translation>
    </message>
    <message>
        <source>A set: best of 7 games</source>
        <translation>Set&#xa0;: au meilleur des 7 parties</translation>
    </message>
    <message>
        <source>A thicker puck pushes more air aside.</source>
        <translation>Un palet plus épais déplace plus d’air.</translation>
    </message>
    <message>
        <source>A time-out needs possession of the puck, or a dead puck (IV.3).</source>
        <translation>Pour un temps mort, il faut avoir le palet, ou qu’il soit hors jeu (IV.3).</translation>
    </message>
    <message>
        <source>After a plain block the rulebook is open; here the attacker gets the puck.</source>
        <translation>Après un simple blocage, le règlement ne tranche pas&#xa0;; ici, le palet revient à l’attaquant.</translation>
    </message>
    <message>
        <source>After a plain block the rulebook is open; here the defender gets the puck.</source>
        <translation>Après un simple blocage, le règlement ne tranche pas&#xa0;; ici, le palet revient au défenseur.</translation>
    </message>
    <message>
        <source>After this many in a face-off, a player&apos;s next gives the puck away.</source>
        <translation>Passé ce nombre dans un engagement, le faux départ suivant d’un joueur donne le palet à l’adversaire.</translation>
    </message>
    <message>
        <source>After this the possession clock starts, whether the puck has been struck or not.</source>
        <translation>Passé ce délai, le chrono de possession démarre, que le palet ait été frappé ou non.</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Air</translation>
    </message>
    <message>
        <source>Air drag on the puck&apos;s edge, which grows with the square of its speed.</source>
        <translation>La résistance de l’air sur la tranche du palet, qui croît comme le carré de sa vitesse.</translation>
    </message>
    <message>
        <source>Air flow</source>
        <translation>Débit d’air</translation>
    </message>
    <message>
        <source>Air gap</source>
        <translation>Film d’air</translation>
    </message>
    <message>
        <source>Air hockey</source>
        <translation>Air hockey</translation>
    </message>
    <message>
        <source>Arm&apos;s mass</source>
        <translation>Masse du bras</translation>
    </message>
    <message>
        <source>At {red}–{blue}</source>
        <translation>À {red}–{blue}</translation>
    </message>
    <message>
        <source>Banks among them</source>
        <translation>Dont par la bande</translation>
    </message>
    <message>
        <source>Banks that scored</source>
        <translation>Tirs par la bande réussis</translation>
    </message>
    <message>
        <source>Blocked off the table</source>
        <translation>Sortie sur blocage</translation>
    </message>
    <message>
        <source>Blocked off the table. The rulebook leaves this open; here {name} gets the puck.</source>
        <translation>Sortie sur blocage. Le règlement ne tranche pas&#xa0;; ici, le palet revient à {name}.</translation>
    </message>
    <message>
        <source>Blower pressure</source>
        <translation>Pression de soufflerie</translation>
    </message>
    <message>
        <source>Brunswick&apos;s patents US 3,773,325 and US 3,927,885, at second hand.</source>
        <translation>Brevets US 3,773,325 et US 3,927,885 de Brunswick, de source indirecte.</translation>
    </message>
    <message>
        <source>Centreline guard</source>
        <translation>Butée à la médiane</translation>
    </message>
    <message>
        <source>Centreline width</source>
        <translation>Largeur de la médiane</translation>
    </message>
    <message>
        <source>Challenge match: best of 5 sets</source>
        <translation>Défi&#xa0;: au meilleur des 5 sets</translation>
    </message>
    <message>
        <source>Challenge match: best of 7 sets</source>
        <translation>Défi&#xa0;: au meilleur des 7 sets</translation>
    </message>
    <message>
        <source>Chosen from the top speed of professional shots in arXiv 2205.07657.</source>
        <translation>Choisie d’après la vitesse maximale des tirs de professionnels dans arXiv 2205.07657.</translation>
    </message>
    <message>
        <source>Chosen in the published range for a sharp hole, 0.60 to 0.63.</source>
        <translation>Choisi dans la plage publiée pour un trou à bord vif, de 0,60 à 0,63.</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Chronos</translation>
    </message>
    <message>
        <source>Discharge coefficient</source>
        <translation>Coefficient de débit</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>Distance parcourue</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Traînée</translation>
    </message>
    <message>
        <source>Drag at 400 Pa</source>
        <translation>Traînée à 400 Pa</translation>
    </message>
    <message>
        <source>Either player may strike a puck that touches any part of the line.</source>
        <translation>Les deux joueurs peuvent frapper un palet qui touche la ligne, même à peine.</translation>
    </message>
    <message>
        <source>Either player may strike a puck that touches the centreline (I.11). Do not strike one that is wholly in the other half (VI.9), or take your mallet wholly past the line (VI.13).</source>
        <translation>Les deux joueurs peuvent frapper un palet qui touche la ligne médiane (I.11). Ne frappez pas un palet entièrement dans le camp adverse (VI.9), et ne passez pas tout votre maillet au-delà de la ligne (VI.13).</translation>
    </message>
    <message>
        <source>End the time-out</source>
        <translation>Terminer le temps mort</translation>
    </message>
    <message>
        <source>Face-off and serve</source>
        <translation>Engagement et service</translation>
    </message>
    <message>
        <source>Face-off gap</source>
        <translation>Écart à l’engagement</translation>
    </message>
    <message>
        <source>Face-off.</source>
        <translation>Engagement.</translation>
    </message>
    <message>
        <source>Face-off: keep clear of the puck and the centreline</source>
        <translation>Engagement&#xa0;: restez à l’écart du palet et de la ligne médiane</translation>
    </message>
    <message>
        <source>False start by {name}. The face-off is taken again.</source>
        <translation>{name} fait un faux départ. L’engagement est à refaire.</translation>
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
        <translation>Premier à {target}</translation>
    </message>
    <message>
        <source>Floats above</source>
        <translation>Flotte dès</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Foul by {name}: a second mallet on the table.</source>
        <translation>Faute&#xa0;: {name} a mis un second maillet sur la table.</translation>
    </message>
    <message>
        <source>Foul by {name}: charged at the shot, and sent it off the table.</source>
        <translation>Faute&#xa0;: {name} a chargé sur le tir et fait sortir le palet.</translation>
    </message>
    <message>
        <source>Foul by {name}: lost hold of the mallet.</source>
        <translation>Faute&#xa0;: {name} a lâché son maillet.</translation>
    </message>
    <message>
        <source>Foul by {name}: misconduct for the second time.</source>
        <translation>Faute&#xa0;: deuxième inconduite pour {name}.</translation>
    </message>
    <message>
        <source>Foul by {name}: palming the puck.</source>
        <translation>Faute&#xa0;: {name} a touché le palet de la main.</translation>
    </message>
    <message>
        <source>Foul by {name}: shot the puck off the table.</source>
        <translation>Faute&#xa0;: {name} a envoyé le palet hors de la table.</translation>
    </message>
    <message>
        <source>Foul by {name}: struck a puck that was wholly in the other half.</source>
        <translation>Faute&#xa0;: {name} a frappé un palet entièrement dans le camp adverse.</translation>
    </message>
    <message>
        <source>Foul by {name}: the mallet went wholly past the centreline.</source>
        <translation>Faute&#xa0;: {name} a passé tout son maillet au-delà de la ligne médiane.</translation>
    </message>
    <message>
        <source>Foul by {name}: too long without a shot across the centreline.</source>
        <translation>Faute&#xa0;: {name} a trop tardé à renvoyer le palet au-delà de la ligne médiane.</translation>
    </message>
    <message>
        <source>Foul by {name}: topping, with the mallet tilted onto the puck.</source>
        <translation>Faute&#xa0;: {name} a coiffé le palet avec son maillet incliné.</translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation>Fautes</translation>
    </message>
    <message>
        <source>Fouls a game</source>
        <translation>Fautes par partie</translation>
    </message>
    <message>
        <source>Four games win a set, and ends change after each game (I.3).</source>
        <translation>Il faut quatre parties pour gagner un set, et l’on change de côté après chaque partie (I.3).</translation>
    </message>
    <message>
        <source>Free false starts</source>
        <translation>Faux départs tolérés</translation>
    </message>
    <message>
        <source>Free false starts for each player: {count}. The next gives the puck away.</source>
        <translation>Faux départs tolérés par joueur&#xa0;: {count}. Le suivant donne le palet à l’adversaire.</translation>
    </message>
    <message>
        <source>Free shot</source>
        <translation>Tir franc</translation>
    </message>
    <message>
        <source>From one goal line to the other.</source>
        <translation>D’une ligne de but à l’autre.</translation>
    </message>
    <message>
        <source>From one side rail to the other.</source>
        <translation>D’une bande latérale à l’autre.</translation>
    </message>
    <message>
        <source>From post to post. Real mouths plausibly run from 10.5 to 13.5 in.</source>
        <translation>D’un poteau à l’autre. Les vrais buts font vraisemblablement de 10,5 à 13,5 in.</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partie {number}</translation>
    </message>
    <message>
        <source>Game {number}, at {red}–{blue}</source>
        <translation>Partie {number}, à {red}–{blue}</translation>
    </message>
    <message>
        <source>Glide time</source>
        <translation>Durée de glisse</translation>
    </message>
    <message>
        <source>Goal for {name} at {speed}.</source>
        <translation>But pour {name} à {speed}.</translation>
    </message>
    <message>
        <source>Goal for {name} at {speed}: {red}–{blue}.</source>
        <translation>But pour {name} à {speed}&#xa0;: {red}–{blue}.</translation>
    </message>
    <message>
        <source>Goal mouth</source>
        <translation>Largeur du but</translation>
    </message>
    <message>
        <source>Goal-tending by {name}</source>
        <translation>But défendu à la main par {name}</translation>
    </message>
    <message>
        <source>Goals a game</source>
        <translation>Buts par partie</translation>
    </message>
    <message>
        <source>Goals to win</source>
        <translation>Buts pour gagner</translation>
    </message>
    <message>
        <source>Gold Standard Games, at second hand.</source>
        <translation>Gold Standard Games, de source indirecte.</translation>
    </message>
    <message>
        <source>Great American Recreation&apos;s 8 ft table, at second hand.</source>
        <translation>La table de 8 ft de Great American Recreation, de source indirecte.</translation>
    </message>
    <message>
        <source>Hole diameter</source>
        <translation>Diamètre des trous</translation>
    </message>
    <message>
        <source>Hole spacing</source>
        <translation>Espacement des trous</translation>
    </message>
    <message>
        <source>How far a person&apos;s mallet can go into the other half, so that the foul can happen.</source>
        <translation>Jusqu’où le maillet d’un humain peut entrer dans le camp adverse, pour que la faute soit possible.</translation>
    </message>
    <message>
        <source>How far the mallets must stay from the puck until it is released.</source>
        <translation>La distance à garder entre les maillets et le palet jusqu’à ce qu’il soit lâché.</translation>
    </message>
    <message>
        <source>How many each player may take in a game. One more is a matter of conduct.</source>
        <translation>Le nombre permis à chaque joueur par partie. Un de plus est une inconduite.</translation>
    </message>
    <message>
        <source>How many games make the match.</source>
        <translation>Le nombre de parties que compte le match.</translation>
    </message>
    <message>
        <source>In a face-off, stay {gap} from the puck and off the centreline until the puck is released, 1 to 4 s after the ready call (III.1–III.3).</source>
        <translation>À l’engagement, restez à {gap} du palet et hors de la ligne médiane jusqu’à ce que le palet soit lâché, 1 à 4 s après l’annonce «&#xa0;Prêts&#xa0;» (III.1–III.3).</translation>
    </message>
    <message>
        <source>In a match the puck is struck with a mallet.</source>
        <translation>En match, le palet se frappe avec un maillet.</translation>
    </message>
    <message>
        <source>It slows a bank shot along the rail, and spins the puck. Tracks of a real puck suggest about 0.17.</source>
        <translation>Il freine le palet le long de la bande et lui donne de l’effet. Les trajectoires d’un vrai palet suggèrent environ 0,17.</translation>
    </message>
    <message>
        <source>Jumping speed</source>
        <translation>Vitesse de sortie</translation>
    </message>
    <message>
        <source>Length of a time-out</source>
        <translation>Durée d’un temps mort</translation>
    </message>
    <message>
        <source>Mallet diameter</source>
        <translation>Diamètre du maillet</translation>
    </message>
    <message>
        <source>Mallet friction</source>
        <translation>Frottement du maillet</translation>
    </message>
    <message>
        <source>Mallet lost by {name}</source>
        <translation>Maillet lâché par {name}</translation>
    </message>
    <message>
        <source>Mallet mass</source>
        <translation>Masse du maillet</translation>
    </message>
    <message>
        <source>Mallet restitution</source>
        <translation>Restitution du maillet</translation>
    </message>
    <message>
        <source>Mallets</source>
        <translation>Maillets</translation>
    </message>
    <message>
        <source>Meeting the puck with a tilted mallet is topping (I.8).</source>
        <translation>Toucher le palet avec un maillet incliné, c’est le coiffer&#xa0;: il y a faute (I.8).</translation>
    </message>
    <message>
        <source>Misconduct by {name}</source>
        <translation>Inconduite commise par {name}</translation>
    </message>
    <message>
        <source>Misconduct costs a warning, then a foul, a technical foul, the game and the match (VII.1).</source>
        <translation>L’inconduite vaut un avertissement, puis une faute, une faute technique, la perte de la partie et celle du match (VII.1).</translation>
    </message>
    <message>
        <source>No goal: {name} fouled first.</source>
        <translation>But refusé&#xa0;: {name} a d’abord fait faute.</translation>
    </message>
    <message>
        <source>Nobody plays the puck on the centreline. By a house rule, it is faced off again.</source>
        <translation>Personne ne joue le palet sur la ligne médiane. Selon une règle maison, on refait un engagement.</translation>
    </message>
    <message>
        <source>One false start too many by {name}. {other} gets the puck.</source>
        <translation>{name} fait un faux départ de trop. Le palet revient à {other}.</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Une partie</translation>
    </message>
    <message>
        <source>Only the puck may be placed by hand, and only before a serve (I.5).</source>
        <translation>Seul le palet peut être placé à la main, et seulement avant un service (I.5).</translation>
    </message>
    <message>
        <source>Palming (I.13), a second mallet (I.6) and a lost mallet (VI.7) are fouls. Goal-tending by hand is a technical foul, which gives one free shot at the open goal.</source>
        <translation>Une main (I.13), un second maillet (I.6) et un maillet lâché (VI.7) sont des fautes. Défendre son but à la main est une faute technique, qui donne un tir franc dans le but vide.</translation>
    </message>
    <message>
        <source>Palming by {name}</source>
        <translation>Palet touché à la main par {name}</translation>
    </message>
    <message>
        <source>Pausing the program is always free.</source>
        <translation>Mettre le programme en pause ne coûte jamais rien.</translation>
    </message>
    <message>
        <source>Place the puck wholly in the server&apos;s own half (I.5).</source>
        <translation>Placez le palet entièrement dans le camp du serveur (I.5).</translation>
    </message>
    <message>
        <source>Play on after a foul</source>
        <translation>Avantage après une faute</translation>
    </message>
    <message>
        <source>Possession</source>
        <translation>Possession</translation>
    </message>
    <message>
        <source>Possession clock</source>
        <translation>Chrono de possession</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Puck</source>
        <translation>Palet</translation>
    </message>
    <message>
        <source>Puck diameter</source>
        <translation>Diamètre du palet</translation>
    </message>
    <message>
        <source>Puck left on the centreline</source>
        <translation>Palet resté sur la médiane</translation>
    </message>
    <message>
        <source>Puck mass</source>
        <translation>Masse du palet</translation>
    </message>
    <message>
        <source>Puck thickness</source>
        <translation>Épaisseur du palet</translation>
    </message>
    <message>
        <source>Rail friction</source>
        <translation>Frottement des bandes</translation>
    </message>
    <message>
        <source>Rail restitution</source>
        <translation>Restitution des bandes</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Bandes</translation>
    </message>
    <message>
        <source>Reach past the centreline</source>
        <translation>Portée après la médiane</translation>
    </message>
    <message>
        <source>Ready… strike when the ring goes</source>
        <translation>Prêts… frappez quand le cercle disparaît</translation>
    </message>
    <message>
        <source>Rim drag coefficient</source>
        <translation>Coef. de traînée du bord</translation>
    </message>
    <message>
        <source>Rule II.B.1 allows a mallet of less than 4 1/16 in and at most 6 oz.</source>
        <translation>La règle II.B.1 autorise un maillet de moins de 4 1/16 in et de 6 oz au plus.</translation>
    </message>
    <message>
        <source>Rule II.B.1 allows less than 4 1/16 in.</source>
        <translation>La règle II.B.1 impose moins de 4 1/16 in.</translation>
    </message>
    <message>
        <source>Rule II.B.1 allows up to 6 oz.</source>
        <translation>La règle II.B.1 autorise jusqu’à 6 oz.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Arrêts</translation>
    </message>
    <message>
        <source>Second mallet used by {name}</source>
        <translation>Second maillet utilisé par {name}</translation>
    </message>
    <message>
        <source>Send the puck back across the centreline within {time} (I.10).</source>
        <translation>Renvoyez le palet au-delà de la ligne médiane en {time} au plus (I.10).</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Sets {red}–{blue}</source>
        <translation>Sets {red}–{blue}</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tirez</translation>
    </message>
    <message>
        <source>Shots a game</source>
        <translation>Tirs par partie</translation>
    </message>
    <message>
        <source>Shots on target</source>
        <translation>Tirs cadrés</translation>
    </message>
    <message>
        <source>Side view, gap × {times}</source>
        <translation>Vue de côté, film × {times}</translation>
    </message>
    <message>
        <source>Side view, true scale</source>
        <translation>Vue de côté, à l’échelle</translation>
    </message>
    <message>
        <source>Sliding friction</source>
        <translation>Frottement sans air</translation>
    </message>
    <message>
        <source>Spin decay</source>
        <translation>Perte d’effet</translation>
    </message>
    <message>
        <source>Stopping speed</source>
        <translation>Vitesse d’arrêt</translation>
    </message>
    <message>
        <source>Stops a person&apos;s mallet where the computer stops its own, so that it cannot foul at the centreline.</source>
        <translation>Arrête le maillet d’un humain là où l’ordinateur arrête le sien, pour éviter toute faute à la ligne médiane.</translation>
    </message>
    <message>
        <source>Straight shots that scored</source>
        <translation>Tirs directs réussis</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Table length</source>
        <translation>Longueur de la table</translation>
    </message>
    <message>
        <source>Table width</source>
        <translation>Largeur de la table</translation>
    </message>
    <message>
        <source>Technical foul by {name}: goal-tending by hand.</source>
        <translation>Faute technique&#xa0;: {name} a défendu son but à la main.</translation>
    </message>
    <message>
        <source>Technical foul by {name}: misconduct for the third time.</source>
        <translation>Faute technique&#xa0;: troisième inconduite pour {name}.</translation>
    </message>
    <message>
        <source>That call must name a side.</source>
        <translation>Cette décision doit désigner un camp.</translation>
    </message>
    <message>
        <source>The Referee menu calls the fouls that a mouse cannot commit. Pausing is always free.</source>
        <translation>Le menu Arbitre permet de siffler les fautes impossibles à la souris. Mettre en pause ne coûte jamais rien.</translation>
    </message>
    <message>
        <source>The Robot Air Hockey Challenge&apos;s baseline, fitted on a smaller table.</source>
        <translation>La référence du Robot Air Hockey Challenge, ajustée sur une table plus petite.</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>L’attaquant</translation>
    </message>
    <message>
        <source>The coefficient of friction when the blower is too weak to lift the puck.</source>
        <translation>Le coefficient de frottement quand la soufflerie est trop faible pour soulever le palet.</translation>
    </message>
    <message>
        <source>The defender</source>
        <translation>Le défenseur</translation>
    </message>
    <message>
        <source>The face-off&apos;s winner serves first in games 3, 5 and 7, and its loser in the others.</source>
        <translation>Le gagnant de l’engagement sert en premier dans les parties 3, 5 et 7, et le perdant dans les autres.</translation>
    </message>
    <message>
        <source>The first side to score this many wins the game. A new target is tested at the next goal.</source>
        <translation>Le premier camp à marquer ce nombre de buts gagne la partie. Un nouvel objectif est vérifié au but suivant.</translation>
    </message>
    <message numerus="yes">
        <source>The first to %n sets wins the match.</source>
        <comment>The first to %n set wins the match.</comment>
        <translation>
            <numerusform>Le premier à %n set gagne le match.</numerusform>
            <numerusform>Le premier à %n sets gagne le match.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first to {target} wins the game (I.1). Own goals count.</source>
        <translation>Le premier à {target} au score gagne la partie (I.1). Les buts contre son camp comptent.</translation>
    </message>
    <message>
        <source>The foul is waved off if the offender concedes a goal in this time.</source>
        <translation>La faute est annulée si le fautif encaisse un but dans ce délai.</translation>
    </message>
    <message>
        <source>The free shot missed. By a house rule play goes on, and {name} may defend.</source>
        <translation>Tir franc manqué. Selon une règle maison, le jeu continue et {name} peut défendre.</translation>
    </message>
    <message>
        <source>The holes lie on a square grid of this pitch.</source>
        <translation>Les trous forment une grille carrée de ce pas.</translation>
    </message>
    <message>
        <source>The mass and thickness stay as they are, so a smaller puck needs more pressure to float.</source>
        <translation>La masse et l’épaisseur ne changent pas&#xa0;: un palet plus petit demande donc plus de pression pour flotter.</translation>
    </message>
    <message>
        <source>The match has already begun.</source>
        <translation>Le match a déjà commencé.</translation>
    </message>
    <message>
        <source>The match is over. Start a new one, or play on from an earlier moment.</source>
        <translation>Le match est terminé. Commencez-en un autre, ou reprenez à un moment antérieur.</translation>
    </message>
    <message>
        <source>The mean of 0.2125 /s along and 0.2562 /s across the Robot Air Hockey Challenge&apos;s table.</source>
        <translation>La moyenne de 0,2125 /s en long et de 0,2562 /s en travers sur la table du Robot Air Hockey Challenge.</translation>
    </message>
    <message>
        <source>The part of a player&apos;s arm that joins in a strike. With the mallet it makes 1.34 kg.</source>
        <translation>La part du bras du joueur qui participe à la frappe. Avec le maillet, cela fait 1,34 kg.</translation>
    </message>
    <message>
        <source>The players change ends</source>
        <translation>Changement de côté</translation>
    </message>
    <message>
        <source>The players change ends.</source>
        <translation>Les joueurs changent de côté.</translation>
    </message>
    <message>
        <source>The pressure under the table. More lifts the puck higher, and it glides further; too little, and it slides.</source>
        <translation>La pression sous la table. Plus elle est forte, plus le palet flotte haut et glisse loin&#xa0;; trop faible, il frotte.</translation>
    </message>
    <message>
        <source>The puck is in play.</source>
        <translation>Le palet est en jeu.</translation>
    </message>
    <message>
        <source>The puck is launched at {speed}.</source>
        <translation>Le palet est lancé à {speed}.</translation>
    </message>
    <message>
        <source>The puck left the table from the face-off, which is taken again.</source>
        <translation>Le palet est sorti de la table sur l’engagement, qui est à refaire.</translation>
    </message>
    <message>
        <source>The puck meets a rail at {speed}, and leaves the table.</source>
        <translation>Le palet heurte une bande à {speed} et sort de la table.</translation>
    </message>
    <message>
        <source>The puck slides: it needs more than {pressure} to float.</source>
        <translation>Le palet frotte&#xa0;: il lui faut plus de {pressure} pour flotter.</translation>
    </message>
    <message>
        <source>The rate at which a floating puck loses speed. It is scaled by one over the air gap, which is a modelling choice: shear in the film explains only 5 % of it.</source>
        <translation>Le taux auquel un palet qui flotte perd sa vitesse. Il varie comme l’inverse de l’épaisseur du film d’air, ce qui est un choix de modélisation&#xa0;: le cisaillement du film n’en explique que 5&#xa0;%.</translation>
    </message>
    <message>
        <source>The rate at which the puck loses spin.</source>
        <translation>Le taux auquel le palet perd son effet.</translation>
    </message>
    <message>
        <source>The rulebook names nobody. Many players give the puck to the defender.</source>
        <translation>Le règlement ne désigne personne. Beaucoup de joueurs donnent le palet au défenseur.</translation>
    </message>
    <message>
        <source>The share of an ideal jet&apos;s flow that a real hole passes.</source>
        <translation>La part du débit d’un jet idéal que laisse passer un trou réel.</translation>
    </message>
    <message>
        <source>The share of its closing speed with which the puck leaves a mallet.</source>
        <translation>La part de sa vitesse d’approche avec laquelle le palet repart du maillet.</translation>
    </message>
    <message>
        <source>The share of its speed towards a rail that the puck comes back with.</source>
        <translation>La part de sa vitesse vers la bande que le palet conserve au rebond.</translation>
    </message>
    <message>
        <source>The time to send the puck back across the centreline.</source>
        <translation>Le délai pour renvoyer le palet au-delà de la ligne médiane.</translation>
    </message>
    <message>
        <source>The value in the Robot Air Hockey Challenge&apos;s simulator; not a measurement.</source>
        <translation>La valeur du simulateur du Robot Air Hockey Challenge&#xa0;; ce n’est pas une mesure.</translation>
    </message>
    <message>
        <source>Their speed (m/s)</source>
        <translation>Leur vitesse (m/s)</translation>
    </message>
    <message>
        <source>There is no referee in practice.</source>
        <translation>Il n’y a pas d’arbitre à l’entraînement.</translation>
    </message>
    <message>
        <source>There is no time-out to end.</source>
        <translation>Aucun temps mort n’est en cours.</translation>
    </message>
    <message>
        <source>There is one puck, and one mallet a side.</source>
        <translation>Il y a un seul palet, et un maillet par camp.</translation>
    </message>
    <message>
        <source>Three mallet diameters, as in Brunswick&apos;s patent.</source>
        <translation>Trois diamètres de maillet, comme dans le brevet de Brunswick.</translation>
    </message>
    <message>
        <source>Time to serve</source>
        <translation>Délai de service</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>Temps mort</translation>
    </message>
    <message>
        <source>Time-out for {name}</source>
        <translation>Temps mort pour {name}</translation>
    </message>
    <message>
        <source>Time-out for {name}.</source>
        <translation>Temps mort pour {name}.</translation>
    </message>
    <message>
        <source>Time-outs</source>
        <translation>Temps morts</translation>
    </message>
    <message>
        <source>Time-outs and conduct</source>
        <translation>Temps morts et conduite</translation>
    </message>
    <message>
        <source>Time-outs for each player in a game: {count}, of {time}, in possession or with the puck dead (IV.3). One more is misconduct (IV.4).</source>
        <translation>Temps morts par joueur et par partie&#xa0;: {count}, de {time}, en possession du palet ou quand il est hors jeu (IV.3). Un de plus est une inconduite (IV.4).</translation>
    </message>
    <message>
        <source>Top mallet speed</source>
        <translation>Vitesse max. du maillet</translation>
    </message>
    <message>
        <source>USAA Challenge Match Rules, 3.1.</source>
        <translation>Règles des matchs de défi de l’USAA, 3.1.</translation>
    </message>
    <message>
        <source>USAA Rules of Play, {rule}.</source>
        <translation>Règles du jeu de l’USAA, {rule}.</translation>
    </message>
    <message>
        <source>Where each shot was struck; red attacks to the right. A disc scored, along its line (dashed for a bank). A large ring was on target, and a small one wide. Click a disc to review its goal.</source>
        <translation>L’origine de chaque tir&#xa0;; Rouge attaque vers la droite. Un disque est un but, le long de sa ligne (en tirets par la bande). Un grand anneau était cadré, un petit non. Cliquez sur un disque pour revoir son but.</translation>
    </message>
    <message>
        <source>Who gets a puck that leaves the table after a plain block.</source>
        <translation>À qui revient un palet sorti de la table après un simple blocage.</translation>
    </message>
    <message>
        <source>Whoever concedes serves, may place the puck by hand, and has {time} (I.4, I.5).</source>
        <translation>Qui encaisse un but sert, peut placer le palet à la main et dispose de {time} (I.4, I.5).</translation>
    </message>
    <message>
        <source>Wider holes feed more air under the puck, and ask more of the blower.</source>
        <translation>Des trous plus larges envoient plus d’air sous le palet et sollicitent davantage la soufflerie.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>holes drawn × {times}</source>
        <translation>trous agrandis × {times}</translation>
    </message>
    <message>
        <source>must be more than puck.diameter, {least}, and at most table.width, {most}</source>
        <translation>doit dépasser puck.diameter, {least}, sans dépasser table.width, {most}</translation>
    </message>
    <message>
        <source>puck is missing. It must be an object with at least x and y</source>
        <translation>il manque puck. Ce doit être un objet avec au moins x et y</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>frotte</translation>
    </message>
    <message>
        <source>the holes would pass {flow} and the blower delivers {delivery}: with them it must be below {most}</source>
        <translation>les trous laisseraient passer {flow} et la soufflerie fournit {delivery}&#xa0;: avec eux, la valeur doit être inférieure à {most}</translation>
    </message>
    <message>
        <source>the puck must float at {pressure}: with this puck.mass it must be wider than {least}</source>
        <translation>le palet doit flotter à {pressure}&#xa0;: avec cette valeur de puck.mass, il doit faire plus de {least} de large</translation>
    </message>
    <message>
        <source>this puck and mallet need at least {least} to play in</source>
        <translation>il faut au moins {least} pour jouer avec ce palet et ce maillet</translation>
    </message>
    <message>
        <source>{key} is {value}, but {reason}</source>
        <translation>{key} vaut {value}, mais {reason}</translation>
    </message>
    <message>
        <source>{key} is {value}, which puts the puck {depth} into a rail. Its centre must be {radius} from every rail and post</source>
        <translation>{key} vaut {value}, ce qui enfonce le palet de {depth} dans une bande. Son centre doit être à {radius} des bandes et des poteaux</translation>
    </message>
    <message>
        <source>{level} · {style}</source>
        <translation>{level} · {style}</translation>
    </message>
    <message>
        <source>{level}, reacts in {time}</source>
        <translation>{level}, réagit en {time}</translation>
    </message>
    <message>
        <source>{name} conceded, so the foul is waved off.</source>
        <translation>{name} a encaissé un but&#xa0;: la faute est annulée.</translation>
    </message>
    <message>
        <source>{name} forfeits the game: misconduct for the fourth time.</source>
        <translation>{name} perd la partie sur sanction&#xa0;: quatrième inconduite.</translation>
    </message>
    <message>
        <source>{name} forfeits the match: misconduct for the fifth time.</source>
        <translation>{name} perd le match sur sanction&#xa0;: cinquième inconduite.</translation>
    </message>
    <message>
        <source>{name} has a free shot at the open goal.</source>
        <translation>{name} a un tir franc dans le but vide.</translation>
    </message>
    <message>
        <source>{name} has no time-out left, and asking for one is misconduct.</source>
        <translation>{name} n’a plus de temps mort, et en demander un est une inconduite.</translation>
    </message>
    <message>
        <source>{name} has not served, so the possession clock starts.</source>
        <translation>{name} n’a pas servi&#xa0;: le chrono de possession démarre.</translation>
    </message>
    <message>
        <source>{name} is not a call in air hockey. The calls are {calls}.</source>
        <translation>{name} n’est pas une décision d’arbitrage en air hockey. Les décisions sont&#xa0;: {calls}.</translation>
    </message>
    <message>
        <source>{name} is warned for misconduct.</source>
        <translation>{name} reçoit un avertissement pour inconduite.</translation>
    </message>
    <message>
        <source>{name} serves.</source>
        <translation>{name} au service.</translation>
    </message>
    <message>
        <source>{name} to serve: strike the puck, or click to place it first</source>
        <translation>{name} au service&#xa0;: frappez le palet, ou cliquez d’abord pour le placer</translation>
    </message>
    <message>
        <source>{name} wins the face-off.</source>
        <translation>{name} gagne l’engagement.</translation>
    </message>
    <message>
        <source>{name} wins the game, {won}–{lost}.</source>
        <translation>{name} gagne la partie, {won}–{lost}.</translation>
    </message>
    <message>
        <source>{name} wins the match.</source>
        <translation>{name} gagne le match.</translation>
    </message>
    <message>
        <source>{name} wins the set by {won} games to {lost}.</source>
        <translation>{name} gagne le set par {won} parties à {lost}.</translation>
    </message>
    <message>
        <source>{name}&apos;s mallet</source>
        <translation>Maillet ({name})</translation>
    </message>
</context>
<context>
    <name>AirHockeyHelp</name>
    <message>
        <source>A hard shot arrives before anyone can react, so attack is hiding the shot. Keep the puck moving in a drift, and play every shot from one wind-up. A cross goes straight to the far corner, and a cut, struck off centre, to the other. An under is a bank that passes behind the defender&apos;s mallet, and an over passes in front. A time delay is a pause between the wind-up and the shot.</source>
        <translation>Un tir fort arrive avant toute réaction&#xa0;: attaquer, c’est donc cacher son tir. Gardez le palet en mouvement et jouez chaque tir avec le même élan. Le croisé file droit au coin opposé, et le coupé, frappé de côté, à l’autre. La bande arrière passe derrière le maillet du défenseur, la bande avant devant lui. Le retard est une pause entre l’élan et le tir.</translation>
    </message>
    <message>
        <source>A rail takes some of the puck&apos;s speed, and its friction gives spin. A very hard hit on a rail sends the puck off the table. A mallet chases your pointer with a top speed, so a slow hand gives a soft touch.</source>
        <translation>Une bande absorbe une partie de la vitesse du palet, et son frottement lui donne de l’effet. Un choc très violent contre une bande le fait sortir de la table. Le maillet suit votre pointeur, avec une vitesse limite&#xa0;: un geste lent donne donc un toucher doux.</translation>
    </message>
    <message>
        <source>About air hockey</source>
        <translation>À propos de l’air hockey</translation>
    </message>
    <message>
        <source>Air from the holes lifts the puck on a film a fraction of a millimetre thick. More pressure lifts it higher, and it glides further. With too little it lands and slides.</source>
        <translation>L’air qui sort des trous porte le palet sur un film d’une fraction de millimètre. Avec plus de pression, il flotte plus haut et glisse plus loin. Avec trop peu, il se pose et frotte.</translation>
    </message>
    <message>
        <source>Bringing a tilted mallet down on the puck is topping, a foul (I.8) that gives the other side the puck. To stop the puck legally, draw the mallet back as it arrives.</source>
        <translation>Abattre un maillet incliné sur le palet, c’est le coiffer&#xa0;: cette faute (I.8) donne le palet à l’adversaire. Pour l’arrêter dans les règles, reculez le maillet à son arrivée.</translation>
    </message>
    <message>
        <source>Engineers at Brunswick developed the game from 1969 to 1972. The holes and the goal of this table follow that company&apos;s patents, and its rules are the USAA&apos;s of 2020.</source>
        <translation>Des ingénieurs de Brunswick ont mis le jeu au point de 1969 à 1972. Les trous et le but de cette table suivent les brevets de la société, et ses règles sont celles de l’USAA de 2020.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>How far to trust it</source>
        <translation>Jusqu’où s’y fier</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Physics of the puck</source>
        <translation>Physique du palet</translation>
    </message>
    <message>
        <source>Rails and mallets</source>
        <translation>Bandes et maillets</translation>
    </message>
    <message>
        <source>Rule numbers</source>
        <translation>Numéros des règles</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>Stand about 8 inches out, where one mallet covers both corners, and shift with the puck. For a bank, pull back to the corner of the goal on that rail&apos;s side. Click a goal in the referee&apos;s log to see why it went in.</source>
        <translation>Tenez-vous à environ 8 pouces du but, où un maillet couvre les deux coins, et suivez le palet. Sur un tir par la bande, reculez au coin du but du côté de cette bande. Cliquez sur un but dans le journal de l’arbitre pour voir pourquoi il est entré.</translation>
    </message>
    <message>
        <source>Strike the puck into the far goal, and keep it out of yours. A computer opponent sees the puck and your mallet one reaction time late, and judges a bank shot worse than a straight one. The champion&apos;s 90 ms is faster than any person: a world champion puts the limit at 120 ms.</source>
        <translation>Envoyez le palet dans le but adverse et protégez le vôtre. L’ordinateur voit le palet et votre maillet avec le retard de son temps de réaction, et juge moins bien un tir par la bande qu’un tir direct. Les 90 ms du champion dépassent tout être humain&#xa0;: un champion du monde place la limite à 120 ms.</translation>
    </message>
    <message>
        <source>The air cushion</source>
        <translation>Le coussin d’air</translation>
    </message>
    <message>
        <source>The air drag on the rim is a flat plate&apos;s, which is too high. The decay of spin comes from a simulator, not a measurement. Real goal mouths may be anywhere from 10.5 to 13.5 inches wide.</source>
        <translation>La résistance de l’air sur le bord est celle d’une plaque plane, donc trop forte. La perte d’effet vient d’un simulateur, pas d’une mesure. Les vrais buts peuvent faire de 10,5 à 13,5 pouces de large.</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Le principe</translation>
    </message>
    <message>
        <source>The model is flat, so the puck never flies, flips or bounces out of the goal. Officials, interference (IV.5), noise (VI.10) and one maker&apos;s rule on the face-off circle are not modelled.</source>
        <translation>Le modèle est plan&#xa0;: le palet ne s’envole pas, ne se retourne pas et ne ressort jamais du but. Les officiels, l’interférence (IV.5), le bruit (VI.10) et la règle d’un fabricant sur le cercle d’engagement ne sont pas modélisés.</translation>
    </message>
    <message>
        <source>The puck&apos;s drag is the mean of two rates measured on a smaller robot table, which may have been tilted. Shear in the film explains only 5 % of it: scaling all of it with the gap is a modelling choice.</source>
        <translation>La traînée du palet est la moyenne de deux taux mesurés sur une table pour robots, plus petite et peut-être inclinée. Le cisaillement du film n’en explique que 5&#xa0;%&#xa0;: la faire varier tout entière avec l’épaisseur du film est un choix de modélisation.</translation>
    </message>
    <message>
        <source>The referee follows the rules of the United States Air Hockey Association (USAA): I.10 is section I, rule 10. Fouls that a pointer cannot commit, such as palming, are called from the Referee menu.</source>
        <translation>L’arbitre suit les règles de la United States Air Hockey Association (USAA)&#xa0;: I.10 désigne la section I, règle 10. Les fautes impossibles au pointeur, comme la main, se sifflent depuis le menu Arbitre.</translation>
    </message>
    <message>
        <source>The rulebook marks no area in front of the goal, so your mallet may stand anywhere in your half. Parking it in the goal does not close it: the mouth is three mallets wide, with room for the puck on each side.</source>
        <translation>Le règlement ne trace aucune zone devant le but&#xa0;: votre maillet peut se tenir partout dans votre moitié. Le garer dans le but ne le ferme pas&#xa0;: il fait trois maillets de large, et le palet passe de chaque côté.</translation>
    </message>
    <message>
        <source>The triangle defence</source>
        <translation>La défense en triangle</translation>
    </message>
    <message>
        <source>Topping</source>
        <translation>Coiffer le palet</translation>
    </message>
    <message>
        <source>Why there is no crease</source>
        <translation>Pourquoi il n’y a pas de zone de but</translation>
    </message>
</context>
<context>
    <name>Amendments</name>
    <message>
        <source>Now in force. {changes}.</source>
        <translation>Désormais en vigueur. {changes}.</translation>
    </message>
    <message>
        <source>Regime changed. {changes}.</source>
        <translation>Formule modifiée. {changes}.</translation>
    </message>
    <message>
        <source>That regime is for another game. Start a new match to play it.</source>
        <translation>Cette formule est celle d’un autre jeu. Commencez un nouveau match pour y jouer.</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <translation>{setting}&#xa0;: {value}</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>The match cannot be saved automatically in {folder} ({reason}). It is still in memory: make room there, or use Save As to put it somewhere else.</source>
        <translation>Impossible d’enregistrer automatiquement le match dans {folder} ({reason}). Il reste en mémoire&#xa0;: libérez de la place, ou utilisez Enregistrer sous pour le mettre ailleurs.</translation>
    </message>
</context>
<context>
    <name>AxisEditor</name>
    <message>
        <source>Nothing else</source>
        <translation>Rien d’autre</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>étapes</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Latest ruling</source>
        <translation>Dernière décision</translation>
    </message>
</context>
<context>
    <name>BannerController</name>
    <message>
        <source>Back to Live</source>
        <translation>Retour au direct</translation>
    </message>
    <message>
        <source>Choose with a button, or with the number keys.</source>
        <translation>Choisissez avec un bouton ou avec les touches numériques.</translation>
    </message>
    <message>
        <source>Getting the engine ready. The first start takes longest.</source>
        <translation>Préparation du moteur. Le premier démarrage est le plus long.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Scoresheet</source>
        <translation>Feuille de match</translation>
    </message>
    <message>
        <source>The match is over. Drag the timeline to go through it.</source>
        <translation>Le match est terminé. Faites glisser la chronologie pour le parcourir.</translation>
    </message>
    <message>
        <source>This is the replay.</source>
        <translation>Ceci est le replay.</translation>
    </message>
</context>
<context>
    <name>Bots</name>
    <message>
        <source>The bot {name} cannot play: {cause}</source>
        <translation>Le bot {name} ne peut pas jouer&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>a saved match never loads a bot. To play it again, choose it in New Match</source>
        <translation>un match enregistré ne charge jamais de bot. Pour rejouer contre lui, choisissez-le dans Nouveau match</translation>
    </message>
    <message>
        <source>act needs one action for each side that you play now: {needed}, and not {given}</source>
        <translation>act demande une action par camp que vous jouez maintenant&#xa0;: {needed}, et non {given}</translation>
    </message>
    <message>
        <source>calling it raised {error}</source>
        <translation>son appel a levé {error}</translation>
    </message>
    <message>
        <source>it gave no answer in {limit}</source>
        <translation>il n’a pas répondu en {limit}</translation>
    </message>
    <message>
        <source>it has no class with a method act(self, state)</source>
        <translation>il ne contient aucune classe avec une méthode act(self, state)</translation>
    </message>
    <message>
        <source>it is not Python: {reason}</source>
        <translation>ce n’est pas du Python&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>it took more than {limit} to load</source>
        <translation>son chargement a pris plus de {limit}</translation>
    </message>
    <message>
        <source>its process ended without an answer</source>
        <translation>son processus s’est terminé sans réponse</translation>
    </message>
    <message>
        <source>line {line} of {file} raised {error}</source>
        <translation>la ligne {line} de {file} a levé {error}</translation>
    </message>
    <message>
        <source>opponent is None, but must be a level, a strength or a bot. PettingZoo has both sides</source>
        <translation>opponent vaut None, mais doit être un niveau, une force ou un bot. PettingZoo offre les deux camps</translation>
    </message>
    <message>
        <source>regime is {name}, which belongs to the other game&apos;s environment</source>
        <translation>regime vaut {name}, qui relève de l’environnement de l’autre jeu</translation>
    </message>
    <message>
        <source>render_mode is {value}, but must be rgb_array or None</source>
        <translation>render_mode vaut {value}, mais doit être rgb_array ou None</translation>
    </message>
    <message>
        <source>the action is {value}, but in this game it must be a qtboard.{kind}</source>
        <translation>l’action vaut {value}, mais dans ce jeu elle doit être un qtboard.{kind}</translation>
    </message>
    <message>
        <source>the action must be an array of numbers from -1 to 1, with the shape {shape} and no NaN</source>
        <translation>l’action doit être un tableau de nombres de -1 à 1, de forme {shape} et sans NaN</translation>
    </message>
    <message>
        <source>the match is over</source>
        <translation>le match est terminé</translation>
    </message>
    <message>
        <source>{file} has no class or object {name} with a method act(self, state)</source>
        <translation>{file} ne contient ni classe ni objet {name} avec une méthode act(self, state)</translation>
    </message>
    <message>
        <source>{key} is the class {name}, but must be an object of it: {name}()</source>
        <translation>{key} est la classe {name}, mais doit en être une instance&#xa0;: {name}()</translation>
    </message>
    <message>
        <source>{key} is {value}, but must be one of {levels}, a strength from 0 to 100, or an object with act(state)</source>
        <translation>{key} vaut {value}, mais doit être l’un des niveaux {levels}, une force de 0 à 100 ou un objet avec act(state)</translation>
    </message>
    <message>
        <source>{side} is None, so play has nobody to ask. Give it a level or a bot, or call act</source>
        <translation>{side} vaut None, donc play n’a personne à interroger. Indiquez un niveau ou un bot, ou appelez act</translation>
    </message>
</context>
<context>
    <name>CaptionOverlay</name>
    <message>
        <source>Getting the computer player ready, this once</source>
        <translation>Préparation de l’ordinateur, cette fois seulement</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Setting up the table, this once</source>
        <translation>Installation de la table, cette fois seulement</translation>
    </message>
    <message>
        <source>{task}: step {done} of {total}</source>
        <translation>{task}&#xa0;: étape {done} sur {total}</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>A blast is faster than {speed}.</source>
        <translation>Un tir violent dépasse {speed}.</translation>
    </message>
    <message>
        <source>A corner is ahead of all others, even of a deeper hanger.</source>
        <translation>Un coin passe devant tout le reste, même devant un surplomb plus avancé.</translation>
    </message>
    <message>
        <source>A corner, over the end and a side at once, is worth {value}.</source>
        <translation>Un coin, qui dépasse à la fois du bout et d’un côté, vaut {value}.</translation>
    </message>
    <message>
        <source>A cushion runs along each side, and stops {gap} from each end.</source>
        <translation>Une bande longe chaque côté et s’arrête à {gap} de chaque bout.</translation>
    </message>
    <message>
        <source>A good shot</source>
        <translation>Un tir valable</translation>
    </message>
    <message>
        <source>A hanger that falls by itself is put back, and counts as deepest until it is struck.</source>
        <translation>Un surplomb qui tombe tout seul est replacé, et compte comme le plus avancé tant qu’il n’est pas touché.</translation>
    </message>
    <message>
        <source>A hanger, over the far end however slightly, is worth {value}.</source>
        <translation>Un surplomb, qui dépasse du bout de la piste même à peine, vaut {value}.</translation>
    </message>
    <message>
        <source>A shot must stop wholly past the centre line.</source>
        <translation>Un tir doit s’arrêter entièrement au-delà de la ligne médiane.</translation>
    </message>
    <message>
        <source>A shot must stop wholly past the farther foul line.</source>
        <translation>Un tir doit s’arrêter entièrement au-delà de la ligne de faute la plus éloignée.</translation>
    </message>
    <message>
        <source>A shot must stop wholly past the nearer foul line.</source>
        <translation>Un tir doit s’arrêter entièrement au-delà de la ligne de faute la plus proche.</translation>
    </message>
    <message>
        <source>A shot that knocks an opponent off is removed, and all is put back as it was.</source>
        <translation>Un tir qui éjecte un adversaire est retiré, et tout est remis en place.</translation>
    </message>
    <message>
        <source>After three such lags, a coin toss decides.</source>
        <translation>Après trois approches de ce genre, on tire à pile ou face.</translation>
    </message>
    <message>
        <source>All that a shot with no bank moved is put back.</source>
        <translation>Tout ce qu’un tir sans bande a déplacé est remis en place.</translation>
    </message>
    <message>
        <source>Anywhere in play is worth {value}.</source>
        <translation>Un tir en jeu vaut {value}.</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>Ligne médiane</translation>
    </message>
    <message>
        <source>Change ends after each frame.</source>
        <translation>On change de bout après chaque manche.</translation>
    </message>
    <message>
        <source>Depths within {margin} of each other are level.</source>
        <translation>Un écart d’au plus {margin} compte comme la même hauteur.</translation>
    </message>
    <message>
        <source>Do not blast at an empty plank, far harder than it takes to reach the end.</source>
        <translation>Sur une piste vide, pas de tir violent, bien plus fort qu’il ne faut pour atteindre le bout.</translation>
    </message>
    <message>
        <source>Do not spin a shot at more than about {turns} turns a second.</source>
        <translation>Ne donnez pas à un tir un effet de plus de {turns} tours par seconde environ.</translation>
    </message>
    <message>
        <source>Each offence takes {points} off the score, but never below 0. The shot stands.</source>
        <translation>Chaque infraction retire {points}&#xa0;pt au score, sans descendre sous 0. Le tir reste valable.</translation>
    </message>
    <message>
        <source>Each side adds up all that it has in play.</source>
        <translation>Chaque camp additionne tout ce qu’il a en jeu.</translation>
    </message>
    <message>
        <source>Each side in turn has the empty plank to itself, shoots {count}, and is scored alone.</source>
        <translation>Chaque camp dispose à son tour de la piste vide, tire {count} fois, et ses points sont comptés à part.</translation>
    </message>
    <message>
        <source>Every shot must also touch a cushion, or it is dead.</source>
        <translation>Chaque tir doit aussi toucher une bande, sinon il est nul.</translation>
    </message>
    <message>
        <source>Foul line</source>
        <translation>Ligne de faute</translation>
    </message>
    <message>
        <source>In a frame the sides shoot in turn, {count} each. The last shot is the hammer.</source>
        <translation>Dans une manche, les camps tirent à tour de rôle, {count} fois chacun. Le dernier tir est le marteau.</translation>
    </message>
    <message>
        <source>In an end the sides shoot in turn, {count} each. The last shot is the hammer.</source>
        <translation>Dans une mène, les camps tirent à tour de rôle, {count} fois chacun. Le dernier tir est le marteau.</translation>
    </message>
    <message>
        <source>It must lead by {lead}, or play goes on.</source>
        <translation>Il lui faut {lead}&#xa0;pt d’écart, sinon le jeu continue.</translation>
    </message>
    <message>
        <source>Let go before</source>
        <translation>Lâchez avant</translation>
    </message>
    <message>
        <source>Let go wholly behind the line {distance} from your end, or the shot is lost.</source>
        <translation>Lâchez entièrement derrière la ligne située à {distance} de votre bout de piste, sinon le tir est perdu.</translation>
    </message>
    <message>
        <source>Nothing counts unless one of them is worth {value} or more.</source>
        <translation>Rien ne compte sans au moins un tir qui vaut {value} ou plus.</translation>
    </message>
    <message>
        <source>One that is short is taken off, and what it struck stays moved.</source>
        <translation>Un tir trop court est retiré, et ce qu’il a déplacé n’est pas remis en place.</translation>
    </message>
    <message>
        <source>Only one side scores: it adds up its rocks that are ahead of every opposing rock.</source>
        <translation>Un seul camp marque&#xa0;: il additionne ses pierres qui devancent toutes les pierres adverses.</translation>
    </message>
    <message>
        <source>Only one side scores: it adds up its weights that are ahead of every opposing weight.</source>
        <translation>Un seul camp marque&#xa0;: il additionne ses palets qui devancent tous les palets adverses.</translation>
    </message>
    <message>
        <source>Partners stay at opposite ends of the table, so each plays every other time.</source>
        <translation>Les partenaires restent chacun à un bout de la table, et jouent donc une fois sur deux.</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Pénalités</translation>
    </message>
    <message>
        <source>Play each end back the other way.</source>
        <translation>Chaque mène se joue dans l’autre sens.</translation>
    </message>
    <message>
        <source>Red&apos;s weigh {red} each, and Blue&apos;s {blue}.</source>
        <translation>Les rouges pèsent {red} chacun, et les bleus {blue}.</translation>
    </message>
    <message>
        <source>Shoot from the left. Each line is measured from the end closest to it. Not to scale.</source>
        <translation>On tire depuis la gauche. Chaque ligne est mesurée depuis le bout le plus proche d’elle. Pas à l’échelle.</translation>
    </message>
    <message>
        <source>Shoot within {time}.</source>
        <translation>Tirez dans un délai de {time}.</translation>
    </message>
    <message>
        <source>Short of the 1-line is worth 0.</source>
        <translation>En deçà de la ligne du 1, un tir vaut 0.</translation>
    </message>
    <message>
        <source>Taking turns</source>
        <translation>Ordre de jeu</translation>
    </message>
    <message>
        <source>The finish is exact: a count that overshoots scores nothing, but passes the hammer as if it had.</source>
        <translation>Il faut finir pile&#xa0;: un décompte qui dépasse ne rapporte rien, mais le marteau passe comme s’il avait compté.</translation>
    </message>
    <message>
        <source>The match opens with a lag of one shot each, and the deeper one in play chooses who starts. Knocking the other off gives the choice away. A tie, or two misses, is shot again.</source>
        <translation>Le match s’ouvre par un tir d’approche chacun&#xa0;: le plus avancé resté en jeu choisit qui commence. Éjecter l’autre lui laisse le choix. En cas d’égalité ou de double échec, on recommence.</translation>
    </message>
    <message>
        <source>The most spin allowed is {spin}.</source>
        <translation>L’effet maximal permis est de {spin}.</translation>
    </message>
    <message>
        <source>The plank is {length} by {width}, and the rocks are {across} across.</source>
        <translation>La piste mesure {length} sur {width}, et les pierres {across} de diamètre.</translation>
    </message>
    <message>
        <source>The plank is {length} by {width}, and the weights are {across} across.</source>
        <translation>La piste mesure {length} sur {width}, et les palets {across} de diamètre.</translation>
    </message>
    <message>
        <source>The plank&apos;s crown is {crown}, its sway {sway}, its lean {lean} and its warp {warp}.</source>
        <translation>La piste a un bombé de {crown}, une cambrure de {sway}, un dévers de {lean} et un vrillage de {warp}.</translation>
    </message>
    <message>
        <source>The plank&apos;s shape is “{shape}”.</source>
        <translation>Forme de la piste&#xa0;: «&#xa0;{shape}&#xa0;».</translation>
    </message>
    <message>
        <source>The same side always shoots first.</source>
        <translation>Le même camp tire toujours en premier.</translation>
    </message>
    <message>
        <source>The side that leads after end {frames} wins. A tie plays another.</source>
        <translation>Le camp qui mène après la mène {frames} gagne. En cas d’égalité, on en joue une autre.</translation>
    </message>
    <message>
        <source>The side that leads after frame {frames} wins. A tie plays another.</source>
        <translation>Le camp qui mène après la manche {frames} gagne. En cas d’égalité, on en joue une autre.</translation>
    </message>
    <message>
        <source>The side that leads with {target} or more after a frame wins.</source>
        <translation>Le camp qui mène avec {target} ou plus à la fin d’une manche gagne.</translation>
    </message>
    <message>
        <source>The side that leads with {target} or more after an end wins.</source>
        <translation>Le camp qui mène avec {target} ou plus à la fin d’une mène gagne.</translation>
    </message>
    <message>
        <source>The side that leads with {target} or more after equal turns wins. A tie plays on.</source>
        <translation>Le camp qui mène avec {target} ou plus, à nombre de tours égal, gagne. En cas d’égalité, on continue.</translation>
    </message>
    <message>
        <source>The side that scored shoots first next time. If nobody did, the order is reversed.</source>
        <translation>Le camp qui a marqué tire en premier la fois suivante. Si personne n’a marqué, l’ordre est inversé.</translation>
    </message>
    <message>
        <source>The side that scored shoots second next time. If nobody did, the order is reversed.</source>
        <translation>Le camp qui a marqué tire en second la fois suivante. Si personne n’a marqué, l’ordre est inversé.</translation>
    </message>
    <message>
        <source>The sides take turns to shoot first.</source>
        <translation>Les camps commencent à tour de rôle.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>The wax has a friction of {friction}.</source>
        <translation>La cire a un frottement de {friction}.</translation>
    </message>
    <message>
        <source>The winner of a coin toss chooses who starts.</source>
        <translation>Le gagnant d’un pile ou face choisit qui commence.</translation>
    </message>
    <message>
        <source>This is a {size} table.</source>
        <translation>C’est une table de {size}.</translation>
    </message>
    <message>
        <source>Touching a line counts for the band before it.</source>
        <translation>Un tir qui touche une ligne compte pour la zone précédente.</translation>
    </message>
    <message>
        <source>Two opponents that are {level} are a dead heat: only those ahead of them score.</source>
        <translation>Deux tirs adverses {level} sont ex æquo&#xa0;: seuls ceux qui les devancent marquent.</translation>
    </message>
    <message>
        <source>Two opponents that are {level} cancel each other, and the next ones score.</source>
        <translation>Deux tirs adverses {level} s’annulent, et les suivants marquent.</translation>
    </message>
    <message>
        <source>What each is worth</source>
        <translation>Valeur des tirs</translation>
    </message>
    <message>
        <source>Who scores</source>
        <translation>Qui marque</translation>
    </message>
    <message>
        <source>Wholly past the {line}-line is worth {value}.</source>
        <translation>Entièrement au-delà de la ligne {line}, un tir vaut {value}.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>too close to call by eye</source>
        <translation>que l’œil ne peut départager</translation>
    </message>
    <message>
        <source>within {margin} in depth</source>
        <translation>à la même hauteur, à {margin} près,</translation>
    </message>
    <message>
        <source>{distance}</source>
        <translation>{distance}</translation>
    </message>
    <message>
        <source>{side} has a head start of {points}.</source>
        <translation>{side} part avec {points}&#xa0;pt d’avance.</translation>
    </message>
    <message>
        <source>{side} scores one point more in every zone.</source>
        <translation>{side} marque un point de plus dans chaque zone.</translation>
    </message>
    <message>
        <source>{side} starts.</source>
        <translation>{side} commence.</translation>
    </message>
</context>
<context>
    <name>Channels</name>
    <message>
        <source>Acceleration on the path</source>
        <translation>Accélération tangentielle</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Momentum across</source>
        <translation>Qté de mouvement en travers</translation>
    </message>
    <message>
        <source>Momentum along</source>
        <translation>Qté de mouvement en long</translation>
    </message>
    <message>
        <source>Position across</source>
        <translation>Position en travers</translation>
    </message>
    <message>
        <source>Position along</source>
        <translation>Position en long</translation>
    </message>
    <message>
        <source>Sliding energy</source>
        <translation>Énergie de translation</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Spinning energy</source>
        <translation>Énergie de rotation</translation>
    </message>
    <message>
        <source>Velocity across</source>
        <translation>Vitesse en travers</translation>
    </message>
    <message>
        <source>Velocity along</source>
        <translation>Vitesse en long</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A click shows the shot on the table.</source>
        <translation>Un clic montre le tir sur la table.</translation>
    </message>
    <message>
        <source>Advice comes with the first shot.</source>
        <translation>Les conseils arrivent au premier tir.</translation>
    </message>
    <message>
        <source>Best: {idea}, which works {odds} of the time.</source>
        <translation>Meilleur choix&#xa0;: {idea}, qui réussit dans {odds} des cas.</translation>
    </message>
    <message>
        <source>Best: {idea}, with a chance of {odds} to win.</source>
        <translation>Meilleur choix : {idea}, avec {odds} de chances de victoire.</translation>
    </message>
    <message>
        <source>Brighter is better.</source>
        <translation>Plus c’est clair, mieux c’est.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Click a shot to see it, or ↻ to try it again.</source>
        <translation>Cliquez sur un tir pour le voir, ou sur ↻ pour le retenter.</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>No shot yet</source>
        <translation>Aucun tir pour l’instant</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Joué</translation>
    </message>
    <message>
        <source>Points by which the best shot beats the one meant.</source>
        <translation>Écart en points entre le meilleur tir et le tir voulu.</translation>
    </message>
    <message>
        <source>Points lost in all.</source>
        <translation>Total des points perdus.</translation>
    </message>
    <message>
        <source>Points lost in execution, by the hand&apos;s error. Below zero, it was lucky.</source>
        <translation>Points perdus à l’exécution, par l’erreur de la main. Sous zéro, c’est de la chance.</translation>
    </message>
    <message>
        <source>Refining…</source>
        <translation>Affinage…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Suggestion {number}</translation>
    </message>
    <message>
        <source>The choice cost {choice} points, and luck gave {execution}.</source>
        <translation>Le choix a coûté {choice}&#xa0;pt, et la chance a rapporté {execution}&#xa0;pt.</translation>
    </message>
    <message>
        <source>The choice cost {choice} points, and the execution {execution}.</source>
        <translation>Le choix a coûté {choice}&#xa0;pt, et l’exécution {execution}&#xa0;pt.</translation>
    </message>
    <message>
        <source>The circled shot is worth {value} points on average.</source>
        <translation>Le tir entouré vaut {value} pt en moyenne.</translation>
    </message>
    <message>
        <source>The shot cost {points} points.</source>
        <translation>Le tir a coûté {points} points.</translation>
    </message>
    <message>
        <source>The shot did {points} points better than the best idea does on average.</source>
        <translation>Le tir a rapporté {points} points de plus que la meilleure idée en moyenne.</translation>
    </message>
    <message>
        <source>This shot is off the map.</source>
        <translation>Ce tir est hors de la carte.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Retenter</translation>
    </message>
    <message>
        <source>{idea}. It works {odds} of the time, and is worth {value} points on average.</source>
        <translation>{idea}. Ce tir réussit dans {odds} des cas, et vaut {value} pt en moyenne.</translation>
    </message>
    <message>
        <source>{idea}. The chance to win is {win}, and the shot works {odds} of the time.</source>
        <translation>{idea}. Les chances de victoire sont de {win}, et le tir réussit dans {odds} des cas.</translation>
    </message>
    <message>
        <source>{name} lost {points} points here. Best: {idea}.</source>
        <translation>{name} a perdu {points}&#xa0;pt ici. Meilleur choix&#xa0;: {idea}.</translation>
    </message>
    <message>
        <source>{name} to shoot: chances to win</source>
        <translation>{name} au tir : chances de victoire</translation>
    </message>
    <message>
        <source>{name} to shoot: ideas, odds and points</source>
        <translation>{name} au tir&#xa0;: idées, chances et points</translation>
    </message>
    <message>
        <source>{name}&apos;s chances against an equal</source>
        <translation>Chances de {name} contre un égal</translation>
    </message>
    <message>
        <source>{number} · {odds}</source>
        <translation>{number} · {odds}</translation>
    </message>
    <message>
        <source>{place}: {name}</source>
        <translation>{place}&#xa0;: {name}</translation>
    </message>
    <message>
        <source>{place}: {name}. Best: {idea}.</source>
        <translation>{place}&#xa0;: {name}. Meilleur choix&#xa0;: {idea}.</translation>
    </message>
    <message>
        <source>{points} is enough to win.</source>
        <translation>Il suffit de {points} pour gagner.</translation>
    </message>
    <message>
        <source>{side} {chance}</source>
        <translation>{side} {chance}</translation>
    </message>
    <message>
        <source>{speed}, aimed {angle}: {value} points. Click to line it up.</source>
        <translation>{speed}, visée à {angle}&#xa0;: {value}&#xa0;pt. Cliquez pour préparer ce tir.</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>&amp;Review the Match</source>
        <translation>&amp;Bilan du match</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Stats</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Buts</translation>
    </message>
    <message>
        <source>Match &amp;Figures</source>
        <translation>&amp;Statistiques du match</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>The coach&apos;s pages</source>
        <translation>Pages du coach</translation>
    </message>
</context>
<context>
    <name>ComputerGamesDialog</name>
    <message>
        <source>&amp;Blue</source>
        <translation>&amp;Bleu</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Parties</translation>
    </message>
    <message>
        <source>&amp;Red</source>
        <translation>&amp;Rouge</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Démarrer</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message>
        <source>Compare &amp;with</source>
        <translation>C&amp;omparer à</translation>
    </message>
    <message>
        <source>Computer Games</source>
        <translation>Parties entre ordinateurs</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>On the table: {regime}</source>
        <translation>En cours&#xa0;: {regime}</translation>
    </message>
    <message>
        <source>R&amp;egime</source>
        <translation>&amp;Formule</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Save as &amp;CSV…</source>
        <translation>Enregistrer en &amp;CSV…</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>&amp;Graine</translation>
    </message>
    <message>
        <source>The games could not start: {reason}</source>
        <translation>Impossible de lancer les parties&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The games stopped: {reason}.</source>
        <translation>Les parties ont été interrompues&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The same seed plays the same games.</source>
        <translation>La même graine donne les mêmes parties.</translation>
    </message>
    <message>
        <source>Two computers play under the regime on the table. To see whether a house rule is fair, give both the same level, and compare it with the regime that it comes from.</source>
        <translation>Deux ordinateurs jouent avec la formule en cours. Pour savoir si une règle maison est équitable, donnez-leur le même niveau et comparez-la à la formule dont elle est issue.</translation>
    </message>
    <message>
        <source>a working process ended</source>
        <translation>un processus de calcul s’est arrêté</translation>
    </message>
    <message>
        <source>{regime} games</source>
        <translation>Parties {regime}</translation>
    </message>
    <message>
        <source>{regime}, changed</source>
        <translation>{regime}, avec modifications</translation>
    </message>
    <message>
        <source>{regime}: {verdict}</source>
        <translation>{regime}&#xa0;: {verdict}</translation>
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
        <translation>Copié</translation>
    </message>
    <message>
        <source>Copy &amp;Details</source>
        <translation>Copier les &amp;détails</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Something went wrong inside qtboard. If you report it, please include the details below.</source>
        <translation>Un problème est survenu dans qtboard. Si vous le signalez, merci de joindre les détails ci-dessous.</translation>
    </message>
    <message>
        <source>Unexpected Error</source>
        <translation>Erreur inattendue</translation>
    </message>
    <message>
        <source>Your match could not be saved automatically. Try Save As in the Game menu before you quit.</source>
        <translation>Votre match n’a pas pu être enregistré automatiquement. Essayez Enregistrer sous, dans le menu Jeu, avant de quitter.</translation>
    </message>
    <message>
        <source>Your match is saved. You can carry on, or restart qtboard and open it from the Game menu.</source>
        <translation>Votre match est enregistré. Vous pouvez continuer, ou redémarrer qtboard et l’ouvrir depuis le menu Jeu.</translation>
    </message>
</context>
<context>
    <name>CrashHandler</name>
    <message>
        <source>The same error happened again.</source>
        <translation>La même erreur s’est reproduite.</translation>
    </message>
</context>
<context>
    <name>DockTitleBar</name>
    <message>
        <source>Drag to move this panel. The View menu hides and shows it.</source>
        <translation>Faites glisser pour déplacer ce panneau. Le menu Affichage permet de le masquer ou de l’afficher.</translation>
    </message>
</context>
<context>
    <name>DrillBar</name>
    <message>
        <source>Again</source>
        <translation>Encore</translation>
    </message>
    <message>
        <source>Ask the Coach</source>
        <translation>Demander au coach</translation>
    </message>
    <message>
        <source>Drills…</source>
        <translation>Exercices…</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Problème suivant</translation>
    </message>
    <message>
        <source>{made} of {tries}</source>
        <translation>{made} sur {tries}</translation>
    </message>
</context>
<context>
    <name>DrillController</name>
    <message>
        <source>Made it</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manqué</translation>
    </message>
    <message>
        <source>No new mistakes were found in your latest matches. Play or open another.</source>
        <translation>Aucune nouvelle erreur dans vos derniers matchs. Jouez-en ou ouvrez-en un autre.</translation>
    </message>
    <message>
        <source>No position with one clearly best shot turned up under this regime. Try again.</source>
        <translation>Aucune position avec un tir nettement meilleur n’a été trouvée dans cette formule. Réessayez.</translation>
    </message>
    <message>
        <source>The coach is looking…</source>
        <translation>Le coach cherche…</translation>
    </message>
    <message>
        <source>{made} of {tries}</source>
        <translation>{made} sur {tries}</translation>
    </message>
    <message>
        <source>{regime} at {own}–{other}, {count} in hand</source>
        <translation>{regime} à {own}–{other}, {count} en main</translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message>
        <source>A costly shot from your latest matches, to play again. Each is offered once.</source>
        <translation>Un tir coûteux de vos derniers matchs, à rejouer. Chacun n’est proposé qu’une fois.</translation>
    </message>
    <message>
        <source>A position in {regime} where one shot is clearly best. You have three tries.</source>
        <translation>Une position de {regime} où un tir est nettement le meilleur. Vous avez trois essais.</translation>
    </message>
    <message>
        <source>A saved shot counts.</source>
        <translation>Un tir arrêté compte.</translation>
    </message>
    <message>
        <source>Aim at their rock, and choose the cushion with a right-click.</source>
        <translation>Visez leur pierre et choisissez la bande d’un clic droit.</translation>
    </message>
    <message>
        <source>Aim for a green corner.</source>
        <translation>Visez un coin vert.</translation>
    </message>
    <message>
        <source>Bank off a cushion.</source>
        <translation>Jouez par une bande.</translation>
    </message>
    <message>
        <source>Bank off one rail, to pass behind the other mallet.</source>
        <translation>Tirez en une bande, derrière l’autre maillet.</translation>
    </message>
    <message>
        <source>Bank off one rail, to pass in front of the other mallet.</source>
        <translation>Tirez en une bande, devant l’autre maillet.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Barrage</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>Bump your own weight up to {value} or more.</source>
        <translation>Poussez votre palet en {value} ou mieux.</translation>
    </message>
    <message>
        <source>Corner: Bank</source>
        <translation>Corner&#xa0;: bande</translation>
    </message>
    <message>
        <source>Corner: Bank and Knock Off</source>
        <translation>Corner&#xa0;: éjection par la bande</translation>
    </message>
    <message>
        <source>Distance alone. Keep the same stroke, and change its pace by a little at a time.</source>
        <translation>Seule la distance compte. Gardez le même geste et changez sa vitesse petit à petit.</translation>
    </message>
    <message>
        <source>Firm and straight. More pace means less curve.</source>
        <translation>Ferme et droit. Plus de vitesse, moins de courbe.</translation>
    </message>
    <message>
        <source>Get ahead of the puck, and turn it with the softest touch. The ring is smaller at each try.</source>
        <translation>Devancez le palet et déviez-le tout en douceur. L’anneau rétrécit à chaque essai.</translation>
    </message>
    <message>
        <source>Give away no more than {points} in this frame.</source>
        <translation>Ne concédez pas plus de {points} dans cette manche.</translation>
    </message>
    <message>
        <source>Give nothing away in this frame.</source>
        <translation>Ne concédez rien dans cette manche.</translation>
    </message>
    <message>
        <source>Go-Around</source>
        <translation>Contournement</translation>
    </message>
    <message>
        <source>Hanger</source>
        <translation>Surplomb</translation>
    </message>
    <message>
        <source>Hit it full in the face, with just enough pace to send it off.</source>
        <translation>Frappez-le en plein, juste assez fort pour l’éjecter.</translation>
    </message>
    <message>
        <source>Hit it full, with the pace of a shot to the far end.</source>
        <translation>Frappez-le en plein, à la vitesse d’un tir jusqu’au bout.</translation>
    </message>
    <message>
        <source>Keep the puck&apos;s centre in the ring for {time}. Touches needed: {touches}.</source>
        <translation>Gardez le centre du palet dans l’anneau pendant {time}. Touches requises&#xa0;: {touches}.</translation>
    </message>
    <message>
        <source>Knock Off</source>
        <translation>Éjection</translation>
    </message>
    <message>
        <source>Knock off {value} of theirs.</source>
        <translation>Éjectez-en {value} à l’adversaire.</translation>
    </message>
    <message>
        <source>Knock theirs off, and stop within {value} of where it stood.</source>
        <translation>Éjectez le leur et arrêtez-vous à {value} au plus de sa place.</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Placement</translation>
    </message>
    <message>
        <source>Leave a weight short, in the way of a knock-off.</source>
        <translation>Laissez un palet court, pour gêner une éjection.</translation>
    </message>
    <message>
        <source>Line up on the middle of the goal every time, and choose the corner only as you strike.</source>
        <translation>Alignez-vous chaque fois sur le milieu du but, et ne choisissez le coin qu’à la frappe.</translation>
    </message>
    <message>
        <source>Meet the rail a little past halfway to the goal, and hit hard enough to get behind the keeper.</source>
        <translation>Touchez la bande un peu au-delà de la moitié du trajet, assez fort pour passer derrière le gardien.</translation>
    </message>
    <message>
        <source>On the Spot</source>
        <translation>Sur la cible</translation>
    </message>
    <message>
        <source>Over the end, and not off it. Even a champion misses most of these.</source>
        <translation>Au-dessus du bout, sans tomber. Même un champion en manque la plupart.</translation>
    </message>
    <message>
        <source>Pace and line together. By Touch, it measures your steadiness for the coach.</source>
        <translation>Vitesse et ligne à la fois. Au Toucher, cela mesure votre régularité pour le coach.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Reach {speed}.</source>
        <translation>Atteignez {speed}.</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Arrêts</translation>
    </message>
    <message>
        <source>Score {points} or more in this frame.</source>
        <translation>Marquez {points} ou plus dans cette manche.</translation>
    </message>
    <message>
        <source>Score.</source>
        <translation>Marquez.</translation>
    </message>
    <message>
        <source>Shoot straight.</source>
        <translation>Tirez direct.</translation>
    </message>
    <message>
        <source>Shrinking Ring</source>
        <translation>Anneau qui rétrécit</translation>
    </message>
    <message>
        <source>Side-Wheel</source>
        <translation>Le long du bord</translation>
    </message>
    <message>
        <source>Stand two mallets out and shift with the puck. Pull back to a corner only for a bank.</source>
        <translation>Placez-vous à deux maillets du but et suivez le palet. Ne reculez vers un coin que pour une bande.</translation>
    </message>
    <message>
        <source>Start at the left edge, where your fingers ride it and steady the aim. The plank draws the weight in. By Touch, it measures your steadiness.</source>
        <translation>Partez du bord gauche, qui guide les doigts et stabilise la visée. La piste ramène le palet. Au Toucher, cela mesure votre régularité.</translation>
    </message>
    <message>
        <source>Start wide, and let the plank&apos;s curve bring you in behind their weight.</source>
        <translation>Partez large et laissez la courbure de la piste vous amener derrière leur palet.</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Carreau</translation>
    </message>
    <message>
        <source>Stop behind another weight.</source>
        <translation>Arrêtez-vous derrière un autre palet.</translation>
    </message>
    <message>
        <source>Stop in play, in front of your own weight.</source>
        <translation>Arrêtez-vous en jeu, devant votre palet.</translation>
    </message>
    <message>
        <source>Stop the first shot on target.</source>
        <translation>Arrêtez le premier tir cadré.</translation>
    </message>
    <message>
        <source>Stop with the weight&apos;s centre in the ring.</source>
        <translation>Arrêtez le centre du palet dans l’anneau.</translation>
    </message>
    <message>
        <source>Stop worth {value} or more.</source>
        <translation>Arrêtez-vous pour {value} ou plus.</translation>
    </message>
    <message>
        <source>Straights to the Corners</source>
        <translation>Tirs directs dans les coins</translation>
    </message>
    <message>
        <source>The cushion takes some pace, so push harder than for a straight shot.</source>
        <translation>La bande absorbe de la vitesse&#xa0;: poussez plus fort que pour un tir direct.</translation>
    </message>
    <message>
        <source>Touch no other weight.</source>
        <translation>Ne touchez aucun autre palet.</translation>
    </message>
    <message>
        <source>Try {number}</source>
        <translation>Essai {number}</translation>
    </message>
    <message>
        <source>Unders</source>
        <translation>Bandes arrière</translation>
    </message>
    <message>
        <source>Win the match in this frame.</source>
        <translation>Gagnez le match dans cette manche.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Vos erreurs</translation>
    </message>
    <message>
        <source>goal asks for nothing. Give any of {keys}</source>
        <translation>goal ne demande rien. Indiquez au choix&#xa0;: {keys}</translation>
    </message>
    <message>
        <source>goal must ask for one of these: a shot ({shot}), a save, or a hold ({hold})</source>
        <translation>goal doit demander une seule chose&#xa0;: un tir ({shot}), un arrêt (save) ou une conservation ({hold})</translation>
    </message>
    <message>
        <source>opponent is {value}, but must be a strength from 0 to 100, or one of {levels}</source>
        <translation>opponent vaut {value}, mais doit être une force de 0 à 100, ou l’un de {levels}</translation>
    </message>
    <message>
        <source>position must be a table, or a list of at most {most} tables</source>
        <translation>position doit être une table, ou une liste de {most} tables au plus</translation>
    </message>
    <message>
        <source>this game has no drills</source>
        <translation>ce jeu n’a pas d’exercices</translation>
    </message>
    <message>
        <source>{key} is missing. A drill needs a regime and a goal</source>
        <translation>{key} manque. Un exercice demande regime et goal</translation>
    </message>
    <message>
        <source>{key} must be one value, or a range of two such as [&quot;10 cm&quot;, &quot;30 cm&quot;]</source>
        <translation>{key} doit être une valeur, ou un intervalle de deux, comme [&quot;10 cm&quot;, &quot;30 cm&quot;]</translation>
    </message>
</context>
<context>
    <name>DrillsDialog</name>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Joueur</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Commencer</translation>
    </message>
    <message>
        <source>Drills and Puzzles</source>
        <translation>Exercices et problèmes</translation>
    </message>
    <message>
        <source>Drills and puzzles</source>
        <translation>Exercices et problèmes</translation>
    </message>
    <message>
        <source>From the coach</source>
        <translation>Du coach</translation>
    </message>
    <message>
        <source>Hollow dots were assisted.</source>
        <translation>Les points creux étaient assistés.</translation>
    </message>
    <message>
        <source>Last round: {made} of {tries}.</source>
        <translation>Dernière série&#xa0;: {made} sur {tries}.</translation>
    </message>
    <message>
        <source>My Drill &amp;Files</source>
        <translation>Mes &amp;fichiers d’exercices</translation>
    </message>
    <message>
        <source>Not tried yet.</source>
        <translation>Pas encore essayé.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Your drills</source>
        <translation>Vos exercices</translation>
    </message>
</context>
<context>
    <name>EarlierMatchesDialog</name>
    <message>
        <source>Earlier Matches</source>
        <translation>Matchs précédents</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Joué le</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Only in memory</source>
        <translation>En mémoire seulement</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Regime</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message numerus="yes">
        <source>The last %n matches that you finished or left unsaved are kept here. Save one to keep it for good.</source>
        <comment>The last %n match that you finished or left unsaved is kept here. Save it to keep it for good.</comment>
        <translation>
            <numerusform>Le dernier (%n) match terminé ou quitté sans enregistrer est gardé ici. Enregistrez-le pour le garder définitivement.</numerusform>
            <numerusform>Les %n derniers matchs terminés ou quittés sans enregistrer sont gardés ici. Enregistrez-en un pour le garder définitivement.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventSounds</name>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Couper le son</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volume</translation>
    </message>
    <message>
        <source>{number} %</source>
        <translation>{number}&#xa0;%</translation>
    </message>
</context>
<context>
    <name>ExercisePage</name>
    <message>
        <source>Any unit can be typed, such as 14 ft 2 in, 7 1/4 in or 432 cm.</source>
        <translation>Toute unité est acceptée, par exemple 432 cm, 14 ft 2 in ou 7 1/4 in.</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>Ce qu’il faut mesurer</translation>
    </message>
</context>
<context>
    <name>ExpectedPointsMap</name>
    <message>
        <source>Map of expected points by speed and aim</source>
        <translation>Carte des points espérés selon la vitesse et la visée</translation>
    </message>
</context>
<context>
    <name>Experiments</name>
    <message>
        <source>&amp;Sweep a Shot…</source>
        <translation>B&amp;alayage d’un tir…</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>Intervalle à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Computer &amp;Games…</source>
        <translation>&amp;Parties entre ordinateurs…</translation>
    </message>
    <message>
        <source>Games with no winner after {hours} hours of play: {count} of {games}.</source>
        <translation>Parties sans vainqueur après {hours} h de jeu&#xa0;: {count} sur {games}.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Parties gagnées</translation>
    </message>
    <message>
        <source>Mean final score</source>
        <translation>Score final moyen</translation>
    </message>
    <message>
        <source>Minutes of play a game</source>
        <translation>Minutes de jeu par partie</translation>
    </message>
    <message>
        <source>No shot is lined up on the table</source>
        <translation>Aucun tir n’est préparé sur la table</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message numerus="yes">
        <source>Playing: {done} of %n games.</source>
        <comment>Playing: {done} of %n game.</comment>
        <translation>
            <numerusform>Parties jouées : {done} sur %n…</numerusform>
            <numerusform>Parties jouées : {done} sur %n…</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>Fichier {file} enregistré.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Start along the table</source>
        <translation>Départ, le long de la table</translation>
    </message>
    <message>
        <source>Start from the centre line</source>
        <translation>Départ, par rapport à l’axe</translation>
    </message>
    <message>
        <source>Tables of numbers</source>
        <translation>Tableaux de données</translation>
    </message>
    <message>
        <source>The side that begins loses more often than luck explains.</source>
        <translation>Le camp qui commence perd trop souvent pour que ce soit le hasard.</translation>
    </message>
    <message>
        <source>The side that begins wins more often than luck explains.</source>
        <translation>Le camp qui commence gagne trop souvent pour que ce soit le hasard.</translation>
    </message>
    <message>
        <source>These games are too few to show whether a side has an advantage.</source>
        <translation>Il y a trop peu de parties pour dire si un camp a l’avantage.</translation>
    </message>
    <message>
        <source>These games show no advantage to either side. More games narrow the interval.</source>
        <translation>Ces parties ne montrent d’avantage pour aucun camp. Jouer plus de parties resserre l’intervalle.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Won by the side that began</source>
        <translation>Gagnées par le camp qui commence</translation>
    </message>
    <message>
        <source>game {number}</source>
        <translation>partie {number}</translation>
    </message>
    <message numerus="yes">
        <source>the plot would have %n curves, but may have at most {most}</source>
        <comment>the plot would have %n curve, but may have at most {most}</comment>
        <translation>
            <numerusform>le graphique aurait %n courbe, pour un maximum de {most}</numerusform>
            <numerusform>le graphique aurait %n courbes, pour un maximum de {most}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the sweep has %n points, but may have at most {most}</source>
        <comment>the sweep has %n point, but may have at most {most}</comment>
        <translation>
            <numerusform>le balayage a %n point, pour un maximum de {most}</numerusform>
            <numerusform>le balayage a %n points, pour un maximum de {most}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} of %n shots cannot be played. In the first, {reason}.</source>
        <comment>{count} of %n shot cannot be played. In the first, {reason}.</comment>
        <translation>
            <numerusform>Tirs injouables : {count} sur %n. Pour le premier, {reason}.</numerusform>
            <numerusform>Tirs injouables : {count} sur %n. Pour le premier, {reason}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n games.</source>
        <comment>{done} of %n game.</comment>
        <translation>
            <numerusform>Parties : {done} sur %n.</numerusform>
            <numerusform>Parties : {done} sur %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n shots.</source>
        <comment>{done} of %n shot.</comment>
        <translation>
            <numerusform>Tirs : {done} sur %n.</numerusform>
            <numerusform>Tirs : {done} sur %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>{group}: {setting}</source>
        <translation>{group}&#xa0;: {setting}</translation>
    </message>
    <message>
        <source>{key} is {value}, but must be a list A,B,C or, for numbers, FROM..TO:STEPS</source>
        <translation>{key} vaut {value}, mais doit être une liste A,B,C ou, pour des nombres, DÉBUT..FIN:ÉTAPES</translation>
    </message>
    <message>
        <source>{key} is {value}, but must be one of {names}</source>
        <translation>{key} vaut {value}, mais doit être l’une des valeurs {names}</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} à {high}</translation>
    </message>
    <message>
        <source>{rate} ({interval})</source>
        <translation>{rate} ({interval})</translation>
    </message>
    <message>
        <source>{regime}: {measure} by {setting}</source>
        <translation>{regime}&#xa0;: {measure} selon {setting}</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <translation>{setting}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>{side} wins more often than luck explains.</source>
        <translation>{side} gagne trop souvent pour que ce soit le hasard.</translation>
    </message>
    <message>
        <source>{value} ± {margin}</source>
        <translation>{value} ± {margin}</translation>
    </message>
    <message>
        <source>“{setting}” cannot be {text}. It must be {allowed}</source>
        <translation>«&#xa0;{setting}&#xa0;» ne peut pas valoir {text}. La valeur doit être {allowed}</translation>
    </message>
    <message>
        <source>“{setting}” is chosen twice</source>
        <translation>Le réglage «&#xa0;{setting}&#xa0;» est choisi deux fois</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Exported {file}.</source>
        <translation>Fichier {file} exporté.</translation>
    </message>
    <message>
        <source>Video needs the optional package av. Add it with: {command}</source>
        <translation>La vidéo nécessite le paquet facultatif av. Installez-le avec&#xa0;: {command}</translation>
    </message>
    <message>
        <source>{file} was not written: the name must end in {ending}.</source>
        <translation>Le fichier {file} n’a pas été écrit : le nom doit se terminer par {ending}.</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>&amp;Plots as a Figure…</source>
        <translation>Courbes en &amp;figure…</translation>
    </message>
    <message>
        <source>&amp;Shot or Rally as CSV…</source>
        <translation>Tir ou échange en C&amp;SV…</translation>
    </message>
    <message>
        <source>&amp;Table as PNG…</source>
        <translation>&amp;Table en PNG…</translation>
    </message>
    <message>
        <source>&amp;Whole Match as CSV…</source>
        <translation>&amp;Match entier en CSV…</translation>
    </message>
    <message>
        <source>A match has a scoresheet once it is over.</source>
        <translation>La feuille de match n’existe qu’une fois le match terminé.</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>P&amp;lots as CSV…</source>
        <translation>C&amp;ourbes en CSV…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>S&amp;coresheet…</source>
        <translation>Feui&amp;lle de match…</translation>
    </message>
    <message>
        <source>Shot or Rally as &amp;Video…</source>
        <translation>Tir ou échange en &amp;vidéo…</translation>
    </message>
    <message>
        <source>Shot or Rally in Slow &amp;Motion…</source>
        <translation>Tir ou échange au &amp;ralenti…</translation>
    </message>
    <message>
        <source>Tables of numbers</source>
        <translation>Tableaux de données</translation>
    </message>
    <message>
        <source>The Match&apos;s &amp;Events as CSV…</source>
        <translation>Évé&amp;nements du match en CSV…</translation>
    </message>
    <message>
        <source>The Match&apos;s S&amp;hots as CSV…</source>
        <translation>Tirs &amp;du match en CSV…</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Vidéos</translation>
    </message>
    <message>
        <source>events</source>
        <translation>événements</translation>
    </message>
    <message>
        <source>plots</source>
        <translation>courbes</translation>
    </message>
    <message>
        <source>shots</source>
        <translation>tirs</translation>
    </message>
</context>
<context>
    <name>ExportProgressDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportation</translation>
    </message>
    <message>
        <source>Exported {file}.</source>
        <translation>Fichier {file} exporté.</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>Progression de l’exportation</translation>
    </message>
    <message>
        <source>Writing {file}…</source>
        <translation>Écriture du fichier {file}…</translation>
    </message>
</context>
<context>
    <name>FigureDialog</name>
    <message>
        <source>&amp;Caption</source>
        <translation>&amp;Légende</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Light colours, for paper</source>
        <translation>Couleurs &amp;claires, pour le papier</translation>
    </message>
    <message>
        <source>CSV table of the curves</source>
        <translation>Tableau CSV des courbes</translation>
    </message>
    <message>
        <source>Export the Plots</source>
        <translation>Exporter les courbes</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>PDF page</source>
        <translation>Page PDF</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dessin SVG</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>Largeur et hauteur</translation>
    </message>
    <message>
        <source>With the &amp;readouts and measurements</source>
        <translation>Avec les &amp;valeurs et les mesures</translation>
    </message>
</context>
<context>
    <name>FileOpener</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>A new match of {name}.</source>
        <translation>Nouveau match&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Replays, regimes and scenarios</source>
        <translation>Replays, formules et scénarios</translation>
    </message>
</context>
<context>
    <name>FileSaver</name>
    <message>
        <source>&amp;Earlier Matches…</source>
        <translation>&amp;Matchs précédents…</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Quitter quand même</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>An earlier match could not be saved automatically, and will be lost if you quit.</source>
        <translation>Un match précédent n’a pas pu être enregistré automatiquement, et sera perdu si vous quittez.</translation>
    </message>
    <message>
        <source>Another window or program has changed {file}. Saving over it would lose those changes.</source>
        <translation>Une autre fenêtre ou un autre programme a modifié {file}. L’écraser ferait perdre ces modifications.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Save the Match</source>
        <translation>Enregistrer le match</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Enregistré sous {file}.</translation>
    </message>
    <message>
        <source>This match could not be saved automatically, and will be lost if you quit.</source>
        <translation>Ce match n’a pas pu être enregistré automatiquement, et sera perdu si vous quittez.</translation>
    </message>
</context>
<context>
    <name>FindingsPage</name>
    <message>
        <source>Nothing is settled yet. Go back, and add some readings.</source>
        <translation>Rien n’est encore établi. Revenez en arrière et ajoutez des mesures.</translation>
    </message>
    <message>
        <source>The saved regime marks these values as measured, and keeps all else from “{name}”. The intervals come from how your readings scatter, so they cannot show a habit such as always stopping the watch late.</source>
        <translation>La formule enregistrée marque ces valeurs comme mesurées et reprend tout le reste de «&#xa0;{name}&#xa0;». Les intervalles viennent de la dispersion de vos mesures&#xa0;: ils ne peuvent pas révéler une habitude, comme arrêter toujours le chrono trop tard.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Votre table</translation>
    </message>
</context>
<context>
    <name>FindingsTable</name>
    <message>
        <source>Findings</source>
        <translation>Résultats</translation>
    </message>
</context>
<context>
    <name>Fitting</name>
    <message>
        <source>1: start the watch</source>
        <translation>1&#xa0;: lancez le chrono</translation>
    </message>
    <message>
        <source>2: read it</source>
        <translation>2&#xa0;: lisez-le</translation>
    </message>
    <message>
        <source>3: stop it</source>
        <translation>3&#xa0;: arrêtez-le</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>Intervalle à 95&#xa0;%</translation>
    </message>
    <message>
        <source>A puck glides past three evenly spaced marks.</source>
        <translation>Un palet passe devant trois repères régulièrement espacés.</translation>
    </message>
    <message>
        <source>A weight crosses a line, slides on and stops.</source>
        <translation>Un palet franchit une ligne, continue de glisser et s’arrête.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>End offset</source>
        <translation>Écart à l’arrêt</translation>
    </message>
    <message>
        <source>Fitted to the tracks in {file}</source>
        <translation>Ajusté sur les trajectoires du fichier {file}</translation>
    </message>
    <message>
        <source>Fitted to tracks</source>
        <translation>Ajusté sur des trajectoires</translation>
    </message>
    <message>
        <source>Mark the rail at the centreline, and equally far to each side of it. Push the puck so gently that it takes about five seconds to pass all three. Start the watch at the first mark, and read it at the other two. Send half of the glides each way, so that a tilt cancels.</source>
        <translation>Tracez un repère sur la bande à la ligne médiane, puis un de chaque côté, à égale distance. Poussez le palet assez doucement pour qu’il mette environ cinq secondes à passer les trois. Lancez le chrono au premier repère, et lisez-le aux deux autres. Faites la moitié des glissades dans chaque sens, pour compenser une éventuelle pente.</translation>
    </message>
    <message>
        <source>Measured with a stopwatch and a tape</source>
        <translation>Mesuré au chronomètre et au mètre ruban</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Après</translation>
    </message>
    <message numerus="yes">
        <source>On tracks left out of the fit, the median miss {horizon} s ahead is {fitted}; before, it was {before} (%n forecasts).</source>
        <comment>On tracks left out of the fit, the median miss {horizon} s ahead is {fitted}; before, it was {before} (%n forecast).</comment>
        <translation>
            <numerusform>Sur les trajectoires exclues de l’ajustement, l’erreur médiane à {horizon} s est de {fitted}, contre {before} auparavant (%n prévision).</numerusform>
            <numerusform>Sur les trajectoires exclues de l’ajustement, l’erreur médiane à {horizon} s est de {fitted}, contre {before} auparavant (%n prévisions).</numerusform>
        </translation>
    </message>
    <message>
        <source>Only {rebounds} of the puck&apos;s {turns} sharp turns are at this regime&apos;s rails. Unless the others are hits, check the table&apos;s size, the puck&apos;s diameter and the tracks&apos; origin.</source>
        <translation>Changements de direction brusques du palet aux bandes de cette formule&#xa0;: seulement {rebounds} sur {turns}. Si les autres ne sont pas des frappes, vérifiez la taille de la table, le diamètre du palet et l’origine des trajectoires.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Réglage</translation>
    </message>
    <message>
        <source>Shoot parallel to the edge, without spin, some shots down the left side and some down the right. Measure how far the weight slid, and from the left edge to its centre where it started and stopped.</source>
        <translation>Tirez parallèlement au bord, sans effet, quelques fois à gauche et quelques fois à droite. Mesurez la distance parcourue par le palet, puis l’écart entre le bord gauche et son centre, au départ et à l’arrêt.</translation>
    </message>
    <message>
        <source>Shoot straight down each side</source>
        <translation>Tirez droit le long de chaque bord</translation>
    </message>
    <message>
        <source>Slide a weight without spin. Start the watch as it crosses a line, and stop it as the weight stops. Measure from that line to the weight&apos;s centre. Long slides are best.</source>
        <translation>Faites glisser un palet sans effet. Lancez le chrono quand il franchit une ligne, et arrêtez-le quand le palet s’immobilise. Mesurez de cette ligne au centre du palet. Les longues glissades sont préférables.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source>Start offset</source>
        <translation>Écart au départ</translation>
    </message>
    <message>
        <source>Start the watch</source>
        <translation>Lancez le chrono</translation>
    </message>
    <message>
        <source>Stop the watch</source>
        <translation>Arrêtez le chrono</translation>
    </message>
    <message>
        <source>The angles were not used: they do not change at the rails as a puck&apos;s spin would.</source>
        <translation>Les angles n’ont pas été utilisés&#xa0;: ils ne changent pas aux bandes comme le ferait l’effet d’un palet.</translation>
    </message>
    <message>
        <source>The file has more motion than a fit needs, so its end was not used.</source>
        <translation>Le fichier contient plus de mouvement qu’il n’en faut pour l’ajustement&#xa0;: sa fin n’a pas été utilisée.</translation>
    </message>
    <message>
        <source>The file&apos;s origin was taken to be a corner of the table.</source>
        <translation>L’origine du fichier a été prise à un coin de la table.</translation>
    </message>
    <message>
        <source>The file&apos;s origin was taken to be the middle of the table.</source>
        <translation>L’origine du fichier a été prise au milieu de la table.</translation>
    </message>
    <message>
        <source>The file&apos;s y was taken to run along the table.</source>
        <translation>L’axe y du fichier a été pris dans la longueur de la table.</translation>
    </message>
    <message>
        <source>The shooter&apos;s left edge</source>
        <translation>Bord gauche, vu du tireur</translation>
    </message>
    <message>
        <source>The tracks lie off the table, so they were centred on it. Measure x from one end and y from the centre line to get the most from them.</source>
        <translation>Les trajectoires sortaient de la table et y ont été recentrées. Pour en tirer le meilleur parti, mesurez x depuis un bout et y depuis l’axe de la table.</translation>
    </message>
    <message>
        <source>There are too few tracks, or too short ones, to test the fit on some that it has not seen.</source>
        <translation>Les trajectoires sont trop peu nombreuses, ou trop courtes, pour en réserver au test de l’ajustement.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Time at 2</source>
        <translation>Temps en 2</translation>
    </message>
    <message>
        <source>Time at 3</source>
        <translation>Temps en 3</translation>
    </message>
    <message>
        <source>Time some glides</source>
        <translation>Chronométrez quelques glissades</translation>
    </message>
    <message>
        <source>Time some slides</source>
        <translation>Chronométrez quelques glissades</translation>
    </message>
    <message>
        <source>Tracks read: {tracks}. Samples: {samples}. Incomplete rows left out: {rows}.</source>
        <translation>Trajectoires lues : {tracks}. Échantillons : {samples}. Lignes incomplètes écartées : {rows}.</translation>
    </message>
    <message>
        <source>Tracks used: {count}, with {seconds} s of free motion.</source>
        <translation>Trajectoires utilisées&#xa0;: {count}, avec {seconds} s de mouvement libre.</translation>
    </message>
    <message>
        <source>Two weights start along the edges and drift inwards.</source>
        <translation>Deux palets partent le long des bords et dérivent vers le milieu.</translation>
    </message>
    <message>
        <source>With so few tracks, the intervals may not show how much throws differ.</source>
        <translation>Avec si peu de trajectoires, les intervalles peuvent sous-estimer les écarts entre lancers.</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>un guillemet n’est pas fermé</translation>
    </message>
    <message>
        <source>air.pressure is {value}, but must be above {least}, so that the puck floats</source>
        <translation>air.pressure vaut {value}, mais doit dépasser {least} pour que le palet flotte</translation>
    </message>
    <message>
        <source>it has more than the limit of {limit} samples</source>
        <translation>il dépasse la limite de {limit} échantillons</translation>
    </message>
    <message>
        <source>it has more than the limit of {limit} tracks</source>
        <translation>il dépasse la limite de {limit} trajectoires</translation>
    </message>
    <message>
        <source>it has no rows of numbers</source>
        <translation>il n’a aucune ligne de nombres</translation>
    </message>
    <message>
        <source>it has no usable motion. A track must glide freely for at least 9 samples, faster than {speed}</source>
        <translation>aucun mouvement exploitable. Une trajectoire doit comporter au moins 9 échantillons de glisse libre, à plus de {speed}</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>it is not a table</source>
        <translation>ce n’est pas un tableau</translation>
    </message>
    <message>
        <source>it is not a time</source>
        <translation>ce n’est pas un temps</translation>
    </message>
    <message>
        <source>it is not clear which of the columns {titles} belong together</source>
        <translation>on ne sait pas lesquelles des colonnes {titles} vont ensemble</translation>
    </message>
    <message>
        <source>it is too large</source>
        <translation>la valeur est trop grande</translation>
    </message>
    <message>
        <source>it needs more glancing rebounds</source>
        <translation>il faut plus de rebonds rasants</translation>
    </message>
    <message>
        <source>it needs more glides, or slower ones</source>
        <translation>il faut plus de glissades, ou des glissades plus lentes</translation>
    </message>
    <message>
        <source>it needs more long, slow shots down both sides</source>
        <translation>il faut plus de tirs longs et lents, des deux côtés</translation>
    </message>
    <message>
        <source>it needs more rebounds from the rails</source>
        <translation>il faut plus de rebonds sur les bandes</translation>
    </message>
    <message>
        <source>it needs more slides that cover both halves</source>
        <translation>il faut plus de glissades couvrant les deux moitiés</translation>
    </message>
    <message>
        <source>it needs more slides that run from end to end</source>
        <translation>il faut plus de glissades d’un bout à l’autre</translation>
    </message>
    <message>
        <source>it needs more slides, or longer ones</source>
        <translation>il faut plus de glissades, ou des glissades plus longues</translation>
    </message>
    <message>
        <source>it needs the angle of a spinning puck</source>
        <translation>il faut l’angle d’un palet en rotation</translation>
    </message>
    <message>
        <source>its motion settles nothing. {setting} is {verdict}</source>
        <translation>ses mouvements ne permettent pas de conclure. {setting} – {verdict}</translation>
    </message>
    <message>
        <source>its rows have more numbers than its header has titles. Decimal commas need quotes</source>
        <translation>ses lignes ont plus de nombres que son en-tête n’a de titres. Les virgules décimales exigent des guillemets</translation>
    </message>
    <message>
        <source>its samples are {step} s apart, but may be at most {limit} s. Is t in seconds?</source>
        <translation>ses échantillons sont espacés de {step} s, pour un maximum de {limit} s. t est-il en secondes ?</translation>
    </message>
    <message>
        <source>its tracks cover {x} by {y}, but the table of {regime} is {length} by {width}. If they are in pixels, calibrate the video and export real lengths. Otherwise check their unit, and the table&apos;s size in the regime</source>
        <translation>ses trajectoires couvrent {x} sur {y}, mais la table de {regime} mesure {length} sur {width}. Si elles sont en pixels, étalonnez la vidéo et exportez des longueurs réelles. Sinon, vérifiez leur unité et la taille de la table dans la formule</translation>
    </message>
    <message>
        <source>its tracks run at {speed}, which no hand can give. Check the unit of t</source>
        <translation>ses trajectoires vont à {speed}, ce qu’aucune main ne peut donner. Vérifiez l’unité de t</translation>
    </message>
    <message>
        <source>left alone: it comes out as {value}, but must be {allowed}. Check the units</source>
        <translation>valeur inchangée&#xa0;: le calcul donne {value}, alors qu’elle doit être {allowed}. Vérifiez les unités</translation>
    </message>
    <message>
        <source>left alone: {advice}</source>
        <translation>valeur inchangée&#xa0;: {advice}</translation>
    </message>
    <message>
        <source>line {line}: this header differs from the first. Use one for all tracks</source>
        <translation>ligne {line}&#xa0;: cet en-tête diffère du premier. Utilisez le même pour toutes les trajectoires</translation>
    </message>
    <message>
        <source>line {line}: {column} is {value}, but {reason}</source>
        <translation>ligne {line}&#xa0;: {column} vaut {value}, mais {reason}</translation>
    </message>
    <message>
        <source>many rows share a time but not a place. Choose a track column, or a finer t</source>
        <translation>beaucoup de lignes ont le même temps mais pas le même lieu. Choisissez une colonne de trajectoire, ou un t plus fin</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>mesuré</translation>
    </message>
    <message>
        <source>no row has all of t, x and y</source>
        <translation>aucune ligne ne contient à la fois t, x et y</translation>
    </message>
    <message>
        <source>that would be a friction of {friction}, which no wax has. Check the units</source>
        <translation>cela donnerait un frottement de {friction}, qu’aucune cire n’a. Vérifiez les unités</translation>
    </message>
    <message>
        <source>the column {column} counts video frames, so the frame rate must be given</source>
        <translation>la colonne {column} compte des images vidéo, il faut donc donner leur cadence</translation>
    </message>
    <message>
        <source>the column {column} is in pixels. Calibrate the video, and export real lengths</source>
        <translation>la colonne {column} est en pixels. Étalonnez la vidéo et exportez des longueurs réelles</translation>
    </message>
    <message>
        <source>the puck would have sped up. Count both times from the first mark</source>
        <translation>le palet aurait accéléré. Comptez les deux temps depuis le premier repère</translation>
    </message>
    <message>
        <source>the unit of the column {column} is {unit}, which is not known</source>
        <translation>l’unité de la colonne {column} est {unit}, qui est inconnue</translation>
    </message>
    <message>
        <source>this is {format}; export the tracks as text or CSV</source>
        <translation>ceci est du {format} ; exportez les trajectoires en texte ou en CSV</translation>
    </message>
    <message>
        <source>which columns hold {roles}?</source>
        <translation>quelles colonnes contiennent {roles} ?</translation>
    </message>
    <message>
        <source>{how}; 95 % interval {interval}.</source>
        <translation>{how}&#xa0;; intervalle à 95&#xa0;%&#xa0;: {interval}.</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} à {high}</translation>
    </message>
    <message>
        <source>{name} on my table</source>
        <translation>{name} sur ma table</translation>
    </message>
    <message>
        <source>{one} and {other} move as two marks on one body. Leave out the one that is not its centre</source>
        <translation>{one} et {other} bougent comme deux marques d’un même corps. Écartez celle qui n’est pas son centre</translation>
    </message>
</context>
<context>
    <name>GoalReview</name>
    <message>
        <source>Go straight back after each shot, before the rebound comes.</source>
        <translation>Revenez aussitôt après chaque tir, avant le rebond.</translation>
    </message>
    <message>
        <source>Hold still through the wind-up, and move only for a bank.</source>
        <translation>Restez immobile pendant l’élan, et ne bougez que sur une bande.</translation>
    </message>
    <message>
        <source>It came after a time delay.</source>
        <translation>Il est parti après un retard.</translation>
    </message>
    <message>
        <source>It came back off the end rail.</source>
        <translation>Il est revenu de la bande de fond.</translation>
    </message>
    <message>
        <source>It was going wide, and went in off the defender&apos;s mallet.</source>
        <translation>Il passait à côté, et le maillet du défenseur l’a dévié dans le but.</translation>
    </message>
    <message>
        <source>Let a wide shot go, and never pull back onto a puck that is behind the mallet.</source>
        <translation>Laissez filer un tir non cadré, et ne reculez jamais sur un palet situé derrière le maillet.</translation>
    </message>
    <message>
        <source>Own goal by {name}, {time} after the last touch.</source>
        <translation>{name} marque contre son camp, {time} après le dernier contact.</translation>
    </message>
    <message>
        <source>Pull back to the corner of the goal on the side of the rail.</source>
        <translation>Reculez au coin du but du côté de la bande.</translation>
    </message>
    <message>
        <source>Shift with the puck, and stay between it and the middle of the goal.</source>
        <translation>Suivez le palet et restez entre lui et le milieu du but.</translation>
    </message>
    <message>
        <source>Stand about two mallets out, where one covers both corners.</source>
        <translation>Tenez-vous à environ deux maillets du but, où un seul couvre les deux coins.</translation>
    </message>
    <message>
        <source>Stop at the corner of the goal, so that a bank cannot pass in front.</source>
        <translation>Arrêtez-vous au coin du but, pour qu’une bande ne passe pas devant.</translation>
    </message>
    <message>
        <source>The goal was open for a free shot.</source>
        <translation>Le but était ouvert pour un tir libre.</translation>
    </message>
    <message>
        <source>The mallet only clipped it.</source>
        <translation>Le maillet n’a fait que l’effleurer.</translation>
    </message>
    <message>
        <source>The mallet was in its way, and moved.</source>
        <translation>Le maillet était sur sa route, et s’est écarté.</translation>
    </message>
    <message>
        <source>You stood {place}.</source>
        <translation>Vous étiez {place}.</translation>
    </message>
    <message>
        <source>Your costliest habit: {habit}, in {count} of {goals} goals. {advice}</source>
        <translation>Votre habitude la plus coûteuse&#xa0;: {habit}, pour {count} buts sur {goals}. {advice}</translation>
    </message>
    <message>
        <source>being caught away from the goal</source>
        <translation>se faire prendre loin du but</translation>
    </message>
    <message>
        <source>defending too close to the goal</source>
        <translation>défendre trop près du but</translation>
    </message>
    <message>
        <source>moving out of the shot&apos;s way</source>
        <translation>s’écarter de la route du tir</translation>
    </message>
    <message>
        <source>own goals and deflections</source>
        <translation>marquer contre son camp ou dévier un tir</translation>
    </message>
    <message>
        <source>pulling too far to one corner</source>
        <translation>trop reculer vers un coin</translation>
    </message>
    <message>
        <source>standing to one side of the shot</source>
        <translation>se tenir à côté du tir</translation>
    </message>
    <message>
        <source>staying out when a bank comes</source>
        <translation>rester avancé sur une bande</translation>
    </message>
    <message>
        <source>{gap} too far back</source>
        <translation>{gap} trop en arrière</translation>
    </message>
    <message>
        <source>{gap} too far left</source>
        <translation>{gap} trop à gauche</translation>
    </message>
    <message>
        <source>{gap} too far out</source>
        <translation>{gap} trop en avant</translation>
    </message>
    <message>
        <source>{gap} too far right</source>
        <translation>{gap} trop à droite</translation>
    </message>
    <message>
        <source>{name} stood {place}.</source>
        <translation>{name} était {place}.</translation>
    </message>
    <message>
        <source>{name}&apos;s costliest habit: {habit}, in {count} of {goals} goals. {advice}</source>
        <translation>Habitude la plus coûteuse pour {name}&#xa0;: {habit}, pour {count} buts sur {goals}. {advice}</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} et {other}</translation>
    </message>
    <message>
        <source>{shot} off the left rail, {time} in flight.</source>
        <translation>{shot}, par la gauche, {time} de trajet.</translation>
    </message>
    <message>
        <source>{shot} off the right rail, {time} in flight.</source>
        <translation>{shot}, par la droite, {time} de trajet.</translation>
    </message>
    <message>
        <source>{shot}, {time} in flight.</source>
        <translation>{shot}, {time} de trajet.</translation>
    </message>
</context>
<context>
    <name>GoalsPage</name>
    <message>
        <source>All shots</source>
        <translation>Tous les tirs</translation>
    </message>
    <message>
        <source>Choose a goal to see why it went in.</source>
        <translation>Choisissez un but pour voir pourquoi il est entré.</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Trajet</translation>
    </message>
    <message>
        <source>Green lanes were open at the strike. A mallet in the ring stops the shot.</source>
        <translation>Les couloirs verts étaient ouverts à la frappe. Un maillet dans l’anneau arrête le tir.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Shots of the match</source>
        <translation>Tirs du match</translation>
    </message>
    <message>
        <source>Slow Replay</source>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Aim first: click the far end of the table, where you want the weight to go.</source>
        <translation>Visez d’abord&#xa0;: cliquez au bout de la table, là où vous voulez envoyer le palet.</translation>
    </message>
    <message>
        <source>Drag the weight sideways to start from another line. Hold Shift in a pull to make it finer.</source>
        <translation>Déplacez le palet sur le côté pour partir d’ailleurs. Maintenez Maj pour doser l’élan plus finement.</translation>
    </message>
    <message>
        <source>Now a real shot. Push the weight and let go. The nearer it stops to the end, the more it scores.</source>
        <translation>Maintenant, un vrai tir. Poussez le palet et relâchez. Plus il s’arrête près du bout, plus il rapporte.</translation>
    </message>
    <message>
        <source>Now press on the weight, pull it back to the green part of the scale, and let go.</source>
        <translation>Maintenant, saisissez le palet, reculez-le jusqu’à la partie verte de la jauge, puis relâchez.</translation>
    </message>
    <message>
        <source>The wheel adds spin, and Space skips ahead. That is all: F1 has the rules and the keys.</source>
        <translation>La molette donne de l’effet, et Espace passe à la suite. C’est tout&#xa0;: F1 affiche les règles et les touches.</translation>
    </message>
    <message>
        <source>To aim, click the scoring end. To start from another line, drag the weight sideways.</source>
        <translation>Pour viser, cliquez côté points. Pour partir d’ailleurs, déplacez le palet sur le côté.</translation>
    </message>
    <message>
        <source>To knock a weight off, click it and pull back into the orange. Esc calls a pull off.</source>
        <translation>Pour éjecter un palet, cliquez dessus et reculez jusqu’à l’orange. Échap annule l’élan.</translation>
    </message>
    <message>
        <source>To knock a weight off, click it, and push about twice as fast.</source>
        <translation>Pour éjecter un palet, cliquez dessus et poussez environ deux fois plus vite.</translation>
    </message>
    <message>
        <source>Warm up with three easy strokes, which fit the game to your mouse. Press on the weight, push it along the table, and let go as you push.</source>
        <translation>Échauffez-vous avec trois gestes souples, qui adaptent le jeu à votre souris. Saisissez le palet, poussez-le le long de la table et relâchez en poussant.</translation>
    </message>
</context>
<context>
    <name>GuideCard</name>
    <message>
        <source>&amp;Guide Me Through a Frame</source>
        <translation>Me &amp;guider pendant une manche</translation>
    </message>
    <message>
        <source>End the Guide</source>
        <translation>Quitter le guide</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>The guide starts when you next have a weight to shoot.</source>
        <translation>Le guide commencera à votre prochain tir de shuffleboard.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;Credits</source>
        <translation>&amp;Crédits</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Touches</translation>
    </message>
    <message>
        <source>A match is saved as you play, and the Game menu lists those that you left. Save one as a file to keep it for good, or export its scoresheet, a picture, a video or a table of numbers.</source>
        <translation>Le match est enregistré au fil du jeu, et le menu Jeu liste ceux que vous avez quittés. Enregistrez-en un dans un fichier pour le garder définitivement, ou exportez sa feuille de match, une image, une vidéo ou un tableau de données.</translation>
    </message>
    <message>
        <source>A new match</source>
        <translation>Un nouveau match</translation>
    </message>
    <message>
        <source>A regime is one whole set of rules, table and surface. Change it in the dock at any time: each setting says when it takes effect. The Regime menu saves it as your own, and prints its rules card.</source>
        <translation>Une formule est un ensemble complet&#xa0;: règles, table et surface. Modifiez-la à tout moment dans son panneau&#xa0;: chaque réglage indique quand il prend effet. Le menu Formule permet de l’enregistrer parmi les vôtres et d’imprimer sa fiche des règles.</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Visée</translation>
    </message>
    <message>
        <source>Aim by another route, such as a cushion</source>
        <translation>Viser par un autre trajet, par exemple par la bande</translation>
    </message>
    <message>
        <source>Aim left, right</source>
        <translation>Viser à gauche, à droite</translation>
    </message>
    <message>
        <source>Answer a question, or line up a shot of the coach&apos;s</source>
        <translation>Répondre à une question, ou préparer un tir du coach</translation>
    </message>
    <message>
        <source>As built in. For the rules now in force, see the rules card in the Regime menu.</source>
        <translation>Version d’origine. Pour les règles en vigueur, voyez la fiche des règles dans le menu Formule.</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assisté</translation>
    </message>
    <message>
        <source>Call off a drag</source>
        <translation>Annuler le geste en cours</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Changer les règles</translation>
    </message>
    <message>
        <source>Click the scoring end where you want the weight to go. Drag the weight sideways to start from another line. The wheel adds spin, and the right button chooses a bank.</source>
        <translation>Cliquez côté points, là où vous voulez envoyer le palet. Déplacez le palet sur le côté pour partir d’ailleurs. La molette donne de l’effet, et le bouton droit choisit une bande.</translation>
    </message>
    <message>
        <source>Click the table to start. Your mallet follows the pointer, with no button held, and stays still while the pointer is off the table. When you serve, click in your half to place the puck.</source>
        <translation>Cliquez sur la table pour commencer. Votre maillet suit le pointeur, sans bouton à maintenir, et reste immobile quand le pointeur quitte la table. Au service, cliquez dans votre camp pour placer le palet.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>Drag the timeline to go back, or click a plot or a ruling in the log. The score and the rules show as they were then. Playing on from there starts a new line, and the old one is kept.</source>
        <translation>Faites glisser la chronologie pour revenir en arrière, ou cliquez sur une courbe ou sur une décision dans le journal. Le score et les règles s’affichent tels qu’ils étaient alors. Rejouer à partir de là crée une nouvelle ligne, et l’ancienne est conservée.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Each setting has a badge: from a rule, from a maker, measured, derived, or chosen because nobody publishes it. To match a real table, the Regime menu takes stopwatch readings or filmed tracks.</source>
        <translation>Chaque réglage porte un badge&#xa0;: issu d’une règle, d’un fabricant, mesuré, déduit, ou choisi faute de valeur publiée. Pour reproduire une vraie table, le menu Formule accepte des mesures au chronomètre ou des trajectoires filmées.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Game › Drills and Puzzles gives ten tries at one skill, and a chart of your progress. Analysis › Drill This Position makes a drill of any position, with its score. Drills with a target measure how steady your Touch is, and the coach then advises shots that suit your hand.</source>
        <translation>Jeu › Exercices et problèmes offre dix essais d’un même geste et une courbe de vos progrès. Analyse › Faire un exercice de cette position vaut pour toute position, avec son score. Les exercices à cible mesurent la régularité de votre Toucher, et le coach conseille alors des tirs adaptés à votre main.</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Progresser</translation>
    </message>
    <message>
        <source>Go on, place the puck for a serve, or launch it in practice</source>
        <translation>Reprendre, placer le palet pour servir ou le lancer à l’entraînement</translation>
    </message>
    <message>
        <source>Hold for finer steps</source>
        <translation>Maintenir pour un réglage plus fin</translation>
    </message>
    <message>
        <source>Hold to strike</source>
        <translation>Maintenir pour frapper</translation>
    </message>
    <message>
        <source>Hold to tilt the pointer&apos;s mallet, or the keys&apos; mallet</source>
        <translation>Maintenir pour incliner le maillet du pointeur, ou celui du clavier</translation>
    </message>
    <message>
        <source>In Game › League Night, tick who is here and give any handicaps. Choose a game, singles or pairs, a round robin or a knock-out, and best of how many. The page then says who plays next.</source>
        <translation>Dans Jeu › Soirée de ligue, cochez les présents et donnez les handicaps. Choisissez un jeu, en simple ou en double, une poule unique ou l’élimination directe, et le nombre de parties. La page indique ensuite qui joue.</translation>
    </message>
    <message>
        <source>In Study, Measure gives the slope of each curve over a region, and a click on a contact&apos;s ▼ gives the momentum and energy before and after. Pin keeps a shot to compare with, and Export makes a figure for a worksheet. Help › Physics Experiments has five questions to try.</source>
        <translation>Dans Étudier, Mesurer donne la pente de chaque courbe sur un intervalle, et un clic sur le ▼ d’un contact donne la quantité de mouvement et l’énergie avant et après. Épingler garde un tir pour comparer, et Exporter crée une figure pour une fiche d’exercices. Aide › Expériences de physique propose cinq questions.</translation>
    </message>
    <message>
        <source>In a puzzle, one shot is clearly best. The coach finds them under the regime on the table, or among your own costly shots. Ask the coach if you are stuck, or go on to the next.</source>
        <translation>Dans un problème, un tir est nettement le meilleur. Le coach les trouve avec la formule en cours, ou parmi vos propres tirs coûteux. Demandez-lui si vous séchez, ou passez au suivant.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>League night</source>
        <translation>Soirée de ligue</translation>
    </message>
    <message>
        <source>Matches and regimes</source>
        <translation>Matchs et formules</translation>
    </message>
    <message>
        <source>Measuring in the plots</source>
        <translation>Mesurer sur les courbes</translation>
    </message>
    <message>
        <source>Move the mallet</source>
        <translation>Déplacer le maillet</translation>
    </message>
    <message>
        <source>Move the weight</source>
        <translation>Déplacer le palet</translation>
    </message>
    <message>
        <source>New Match and the Game menu also offer Assisted shooting. Pull the weight back along the scale and let go, or use the keys, or type exact numbers and press Enter. Green reaches the scoring bands, and orange is for knocking weights off. Shift makes a pull finer, and Esc calls it off.</source>
        <translation>Nouveau match et le menu Jeu proposent aussi le tir Assisté. Reculez le palet le long de la jauge puis relâchez, ou utilisez les touches, ou saisissez des valeurs exactes et appuyez sur Entrée. Le vert atteint les zones de points, et l’orange sert à éjecter des palets. Maj permet de doser l’élan plus finement, et Échap l’annule.</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>Rien ne se perd</translation>
    </message>
    <message>
        <source>Pause and blower</source>
        <translation>Pause et soufflerie</translation>
    </message>
    <message>
        <source>Pause, or go on</source>
        <translation>Mettre en pause, ou reprendre</translation>
    </message>
    <message>
        <source>Playing with a mallet</source>
        <translation>Jouer avec un maillet</translation>
    </message>
    <message>
        <source>Press on the weight, push it along the table, and let go as you push. The shot is your own: nothing is added, and nothing shows where it will stop. A push twice as fast as a lag knocks a weight off. Beside the plank&apos;s edge your aim is steadier. To call a shot off, stop before you let go.</source>
        <translation>Saisissez le palet, poussez-le le long de la table et relâchez en poussant. Le tir est le vôtre&#xa0;: rien n’y est ajouté, et rien ne montre où il s’arrêtera. Une poussée deux fois plus rapide qu’un tir d’approche éjecte un palet. Près du bord de la piste, votre visée est plus stable. Pour annuler un tir, arrêtez-vous avant de relâcher.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Replay and analysis</source>
        <translation>Replay et analyse</translation>
    </message>
    <message>
        <source>Rules of {regime}</source>
        <translation>Règles&#xa0;: {regime}</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Maj</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Shooting a weight</source>
        <translation>Tirer un palet</translation>
    </message>
    <message>
        <source>Skip to the end of the shot</source>
        <translation>Passer à la fin du tir</translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation>Moins vite, plus vite</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Sources</translation>
    </message>
    <message>
        <source>Space pauses, and so does turning to another window. Play goes on after a countdown. The wheel changes the blower, even in a rally.</source>
        <translation>Espace met en pause, tout comme le passage à une autre fenêtre. Le jeu reprend après un compte à rebours. La molette règle la soufflerie, même en plein échange.</translation>
    </message>
    <message>
        <source>Spin anticlockwise, clockwise</source>
        <translation>Effet antihoraire, horaire</translation>
    </message>
    <message>
        <source>Starting a night</source>
        <translation>Commencer une soirée</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Diriger le maillet</translation>
    </message>
    <message>
        <source>The Analysis menu</source>
        <translation>Le menu Analyse</translation>
    </message>
    <message>
        <source>The Game menu starts a match of any game: against the computer at any strength, between two people, or between two computers. A side can also be a bot: a Python file of your own, which the manual shows how to write.</source>
        <translation>Le menu Jeu lance un match de n’importe quel jeu&#xa0;: contre l’ordinateur, à n’importe quelle force, entre deux personnes ou entre deux ordinateurs. Un camp peut aussi être un bot&#xa0;: un fichier Python à vous, que le manuel apprend à écrire.</translation>
    </message>
    <message>
        <source>The coach suggests shots and reviews a match. Practice lets you set up any position, and give it a score. A what-if plays a shot once more with one thing changed. Games between computers show whether a house rule is fair.</source>
        <translation>Le coach suggère des tirs et fait le bilan du match. L’entraînement permet de mettre en place n’importe quelle position et de lui donner un score. « Et si… » rejoue un tir en changeant une seule chose. Les parties entre ordinateurs montrent si une règle maison est équitable.</translation>
    </message>
    <message>
        <source>The credits are kept in English.</source>
        <translation>Les crédits restent en anglais.</translation>
    </message>
    <message>
        <source>The keys of play work while the table has the focus. They are listed as seen from above; in the player&apos;s view, the arrows and W, A, S and D point as they do on screen.</source>
        <translation>Les touches de jeu fonctionnent quand la table a le focus. La liste vaut pour la vue de dessus&#xa0;; dans la vue du joueur, les flèches et W, A, S et D suivent les directions de l’écran.</translation>
    </message>
    <message>
        <source>The path and the ring show a perfect shot. In a match your hand adds a small error, which the dashed oval shows. It is a setting, and there is none in practice. The View menu turns each aid off.</source>
        <translation>La trajectoire et le cercle montrent un tir parfait. En match, votre main ajoute une petite erreur, figurée par l’ovale en tirets. Elle est réglable, et nulle à l’entraînement. Le menu Affichage permet de désactiver chaque aide.</translation>
    </message>
    <message>
        <source>The plots</source>
        <translation>Les courbes</translation>
    </message>
    <message>
        <source>The replay</source>
        <translation>Le replay</translation>
    </message>
    <message>
        <source>The second person steers with the arrow keys, and holds Shift to strike.</source>
        <translation>La deuxième personne se dirige avec les flèches, et maintient Maj pour frapper.</translation>
    </message>
    <message>
        <source>They show each body&apos;s speed and spin through the shot or rally. Point to read the values, turn the wheel to zoom, drag to pan, and double-click to go back.</source>
        <translation>Elles montrent la vitesse et l’effet de chaque corps pendant le tir ou l’échange. Pointez pour lire les valeurs, zoomez à la molette, faites glisser pour vous déplacer et double-cliquez pour revenir.</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Toucher</translation>
    </message>
    <message>
        <source>Turn the blower up, down</source>
        <translation>Augmenter, baisser la soufflerie</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>Type a game&apos;s final score from the real table, or play it here and it enters itself. To correct one, click its match. Each is saved at once. Export makes a PDF or a CSV file of the standings.</source>
        <translation>Saisissez le score final de la vraie table, ou jouez ici et il s’inscrit tout seul. Pour en corriger un, cliquez sur son match. Chacun est enregistré aussitôt. Exporter écrit le classement en PDF ou en CSV.</translation>
    </message>
    <message>
        <source>Type a name in New Match, and Game › Players keeps your results. Your rating is the computer strength that makes an even game, and New Match proposes it. Assisted games and take-backs are saved, but not rated.</source>
        <translation>Saisissez un nom dans Nouveau match, et Jeu › Joueurs conserve vos résultats. Votre cote est la force de l’ordinateur qui fait jeu égal, et Nouveau match la propose. Les matchs assistés ou avec un coup annulé sont enregistrés, mais non cotés.</translation>
    </message>
    <message>
        <source>Using qtboard</source>
        <translation>Utiliser qtboard</translation>
    </message>
    <message>
        <source>V changes between the player&apos;s view and the view from above, and F4 between the Play and Study layouts. If the camera&apos;s motion upsets you, the View menu holds it still.</source>
        <translation>V bascule entre la vue du joueur et la vue de dessus, et F4 entre les dispositions Jouer et Étudier. Si le mouvement de la caméra vous gêne, le menu Affichage permet de la fixer.</translation>
    </message>
    <message>
        <source>Views and layouts</source>
        <translation>Vues et dispositions</translation>
    </message>
    <message>
        <source>Where a number comes from</source>
        <translation>D’où viennent les valeurs</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Votre cote</translation>
    </message>
    <message>
        <source>qtboard &amp;Help</source>
        <translation>&amp;Aide de qtboard</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Nothing in Help has any of those words.</source>
        <translation>Aucune page de l’aide ne contient l’un de ces mots.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Search Help</source>
        <translation>Rechercher dans l’aide</translation>
    </message>
    <message>
        <source>qtboard Help</source>
        <translation>Aide de qtboard</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Lost {points}–{conceded}</source>
        <translation>Défaite {points}–{conceded}</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Joué</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Won {points}–{conceded}</source>
        <translation>Victoire {points}–{conceded}</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message numerus="yes">
        <source>a regime has at most %n lines of settings</source>
        <comment>a regime has at most %n line of settings</comment>
        <translation>
            <numerusform>une formule compte au plus %n ligne de réglages</numerusform>
            <numerusform>une formule compte au plus %n lignes de réglages</numerusform>
        </translation>
    </message>
    <message>
        <source>a scenario is {value}, but must be a JSON object with a regime</source>
        <translation>un scénario vaut {value}, mais doit être un objet JSON avec une clé regime</translation>
    </message>
    <message numerus="yes">
        <source>a setting has at most %n characters</source>
        <comment>a setting has at most %n character</comment>
        <translation>
            <numerusform>un réglage compte au plus %n caractère</numerusform>
            <numerusform>un réglage compte au plus %n caractères</numerusform>
        </translation>
    </message>
    <message>
        <source>a whole number from {low} to {high}</source>
        <translation>un entier entre {low} et {high}</translation>
    </message>
    <message>
        <source>base cannot be overridden</source>
        <translation>impossible de redéfinir base</translation>
    </message>
    <message>
        <source>base is missing. It must be one of {names}</source>
        <translation>il manque base. Ce doit être l’une des valeurs {names}</translation>
    </message>
    <message>
        <source>base is {value}, but must be one of {names}</source>
        <translation>base vaut {value}, mais doit être l’une des valeurs {names}</translation>
    </message>
    <message>
        <source>format is {value}: a newer qtboard wrote this. This one reads format {format}</source>
        <translation>format vaut {value}&#xa0;: ce fichier vient d’un qtboard plus récent. Celui-ci lit le format {format}</translation>
    </message>
    <message>
        <source>from {low} to {high}</source>
        <translation>entre {low} et {high}</translation>
    </message>
    <message numerus="yes">
        <source>id is {value}, but must be text or a finite number, of at most %n characters</source>
        <comment>id is {value}, but must be text or a finite number, of at most %n character</comment>
        <translation>
            <numerusform>id vaut {value}, mais doit être un texte ou un nombre fini, de %n caractère au plus</numerusform>
            <numerusform>id vaut {value}, mais doit être un texte ou un nombre fini, de %n caractères au plus</numerusform>
        </translation>
    </message>
    <message>
        <source>it cannot be made a folder ({reason})</source>
        <translation>impossible de créer ce dossier ({reason})</translation>
    </message>
    <message>
        <source>it cannot be read ({reason})</source>
        <translation>lecture impossible ({reason})</translation>
    </message>
    <message>
        <source>it cannot be written ({reason})</source>
        <translation>écriture impossible ({reason})</translation>
    </message>
    <message>
        <source>it has no scenario. Give one JSON object, or one a line</source>
        <translation>aucun scénario. Donnez un objet JSON, ou un par ligne</translation>
    </message>
    <message>
        <source>it has several scenarios, and a match starts from one</source>
        <translation>il contient plusieurs scénarios, et un match part d’un seul</translation>
    </message>
    <message>
        <source>it is larger than the limit of {size} MB</source>
        <translation>le fichier dépasse la limite de {size} Mo</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>trop de niveaux d’imbrication</translation>
    </message>
    <message>
        <source>it is not JSON from column {column}, at {text}. {advice}</source>
        <translation>ce n’est plus du JSON à partir de la colonne {column}, à {text}. {advice}</translation>
    </message>
    <message>
        <source>it is not a number</source>
        <translation>ce n’est pas un nombre</translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation>ce n’est pas un fichier texte</translation>
    </message>
    <message>
        <source>its layout cannot be kept ({reason}). Save under another name</source>
        <translation>impossible de conserver sa mise en forme ({reason}). Enregistrez sous un autre nom</translation>
    </message>
    <message>
        <source>off</source>
        <translation>non</translation>
    </message>
    <message>
        <source>on</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>l’une des valeurs {choices}</translation>
    </message>
    <message>
        <source>regime is missing. It must be a file, an object with a base, or one of {names}</source>
        <translation>il manque regime. Ce doit être un fichier, un objet avec une clé base, ou l’une des valeurs {names}</translation>
    </message>
    <message>
        <source>regime is {value}, but must be an existing file or one of {names}</source>
        <translation>regime vaut {value}, mais doit être un fichier existant ou l’une des valeurs {names}</translation>
    </message>
    <message>
        <source>scenario must hold only what JSON can: {reason}</source>
        <translation>scenario ne doit contenir que ce que JSON admet&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>several of your regimes are called {name}. Give one of the files {paths}</source>
        <translation>plusieurs de vos formules s’appellent {name}. Indiquez l’un des fichiers {paths}</translation>
    </message>
    <message>
        <source>the comma is ambiguous; write {thousands} or {decimal}</source>
        <translation>la virgule est ambiguë&#xa0;; écrivez {thousands} ou {decimal}</translation>
    </message>
    <message>
        <source>the list that starts here is never closed with ]</source>
        <translation>la liste qui commence ici n’est jamais fermée par ]</translation>
    </message>
    <message>
        <source>the settings are {value}, but must be tables by section, as in a regime file</source>
        <translation>les réglages valent {value}, mais doivent être des tables par section, comme dans un fichier de formule</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>what starts here is cut short: a closing bracket is missing</source>
        <translation>ce qui commence ici est incomplet&#xa0;: il manque un crochet ou une accolade de fermeture</translation>
    </message>
    <message>
        <source>{file}, line {line}</source>
        <translation>{file}, ligne {line}</translation>
    </message>
    <message>
        <source>{key} is given twice. Keep only one</source>
        <translation>{key} figure deux fois. Supprimez le doublon</translation>
    </message>
    <message>
        <source>{key} is inside [{section}], but must come before the first section</source>
        <translation>{key} se trouve dans [{section}], mais doit précéder la première section</translation>
    </message>
    <message>
        <source>{key} is missing. It must be {allowed}</source>
        <translation>il manque {key}. La valeur doit être {allowed}</translation>
    </message>
    <message>
        <source>{key} is not a known key outside a section. Did you mean {nearest}, under [{section}]?</source>
        <translation>{key} n’est pas une clé connue hors d’une section. Vouliez-vous dire {nearest}, sous [{section}]&#xa0;?</translation>
    </message>
    <message>
        <source>{key} is not a known key. Did you mean {nearest}?</source>
        <translation>{key} n’est pas une clé connue. Vouliez-vous dire {nearest}&#xa0;?</translation>
    </message>
    <message>
        <source>{key} is not a known key. Did you mean {nearest}? The keys here are {keys}</source>
        <translation>{key} n’est pas une clé connue. Vouliez-vous dire {nearest}&#xa0;? Les clés admises ici sont {keys}</translation>
    </message>
    <message>
        <source>{key} is {value}, but must be a section of settings, such as {example}</source>
        <translation>{key} vaut {value}, mais doit être une section de réglages, comme {example}</translation>
    </message>
    <message>
        <source>{key} is {value}, but must be an object with the keys {keys}</source>
        <translation>{key} vaut {value}, mais doit être un objet avec les clés {keys}</translation>
    </message>
    <message numerus="yes">
        <source>{key} is {value}, but must be text in quotes, of at most %n characters</source>
        <comment>{key} is {value}, but must be text in quotes, of at most %n character</comment>
        <translation>
            <numerusform>{key} vaut {value}, mais doit être un texte entre guillemets, de %n caractère au plus</numerusform>
            <numerusform>{key} vaut {value}, mais doit être un texte entre guillemets, de %n caractères au plus</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} is {value}, but must be {allowed}</source>
        <translation>{key} vaut {value}, mais doit être {allowed}</translation>
    </message>
    <message>
        <source>{key} is {value}, but {reason}. It must be {allowed}</source>
        <translation>{key} vaut {value}, mais {reason}. La valeur doit être {allowed}</translation>
    </message>
    <message>
        <source>{message}. A bare number is in {si}. Did you mean &quot;{meant}&quot;?</source>
        <translation>{message}. Un nombre sans unité est en {si}. Vouliez-vous dire &quot;{meant}&quot;&#xa0;?</translation>
    </message>
    <message>
        <source>{place}: {message}</source>
        <translation>{place}&#xa0;: {message}</translation>
    </message>
    <message>
        <source>{text} cannot be read. {advice}</source>
        <translation>impossible de lire {text}. {advice}</translation>
    </message>
    <message>
        <source>“{unit}” is not one of its units ({units})</source>
        <translation>«&#xa0;{unit}&#xa0;» ne fait pas partie des unités admises ({units})</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>qtboard will be in this language the next time it starts.</source>
        <translation>qtboard sera dans cette langue au prochain démarrage.</translation>
    </message>
    <message>
        <source>{language} (model-translated)</source>
        <translation>{language} (traduit par un modèle)</translation>
    </message>
</context>
<context>
    <name>LayoutSwitch</name>
    <message>
        <source>A large table, and little else ({key})</source>
        <translation>Une grande table, et presque rien d’autre ({key})</translation>
    </message>
    <message>
        <source>All settings, large plots, the log and the coach ({key})</source>
        <translation>Tous les réglages, de grandes courbes, le journal et le coach ({key})</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Étudier</translation>
    </message>
</context>
<context>
    <name>League</name>
    <message numerus="yes">
        <source>%n matches in all.</source>
        <comment>%n match in all.</comment>
        <translation>
            <numerusform>%n match en tout.</numerusform>
            <numerusform>%n matchs en tout.</numerusform>
        </translation>
    </message>
    <message>
        <source>A game cannot end level.</source>
        <translation>Une partie ne peut pas finir à égalité.</translation>
    </message>
    <message>
        <source>Bye for {red}</source>
        <translation>Repos pour {red}</translation>
    </message>
    <message>
        <source>First place: {names}</source>
        <translation>Première place&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Games lost</source>
        <translation>Parties perdues</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Parties gagnées</translation>
    </message>
    <message>
        <source>Handicaps</source>
        <translation>Handicaps</translation>
    </message>
    <message>
        <source>Head start for {name}: {points}.</source>
        <translation>Avance pour {name}&#xa0;: {points}.</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Élimination directe</translation>
    </message>
    <message>
        <source>League Night</source>
        <translation>Soirée de ligue</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>Most matches won comes first. Ties go by matches won among those tied, then games won less lost, then points for less against, then points for. A bye counts for nothing.</source>
        <translation>Le plus de victoires l’emporte. À égalité, on compte les victoires entre ex æquo, puis la différence de parties, celle de points, et les points pour. Un repos ne compte pas.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Next: {match}</source>
        <translation>À suivre&#xa0;: {match}</translation>
    </message>
    <message>
        <source>One point more in every zone for {name}.</source>
        <translation>Un point de plus dans chaque zone pour {name}.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Points against</source>
        <translation>Points contre</translation>
    </message>
    <message>
        <source>Points for</source>
        <translation>Points pour</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Poule unique</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>That night is no longer in the players&apos; records.</source>
        <translation>Cette soirée ne figure plus dans les données des joueurs.</translation>
    </message>
    <message>
        <source>The head start of {name} must be less than the target score.</source>
        <translation>L’avance de {name} doit être inférieure au score à atteindre.</translation>
    </message>
    <message>
        <source>The later games of the side that is now out no longer count.</source>
        <translation>Les parties suivantes du camp désormais éliminé ne comptent plus.</translation>
    </message>
    <message>
        <source>Those who go out in the same round share a place.</source>
        <translation>Ceux qui sortent au même tour partagent leur rang.</translation>
    </message>
    <message>
        <source>Tick from {least} to {most} people.</source>
        <translation>Cochez de {least} à {most} personnes.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>{name} has no partner.</source>
        <translation>{name} n’a pas de partenaire.</translation>
    </message>
    <message>
        <source>{red} against {blue}</source>
        <translation>{red} contre {blue}</translation>
    </message>
    <message>
        <source>{red}–{blue} is entered, but is an unlikely score. Click its match to correct it.</source>
        <translation>{red}–{blue} est saisi, mais ce score est peu probable. Cliquez sur son match pour le corriger.</translation>
    </message>
    <message>
        <source>{regime} · {format} · best of {games}</source>
        <translation>{regime} · {format} · au meilleur de {games}</translation>
    </message>
</context>
<context>
    <name>LeaguePage</name>
    <message>
        <source>&amp;Back</source>
        <translation>Re&amp;tour</translation>
    </message>
    <message>
        <source>&amp;New Night…</source>
        <translation>&amp;Nouvelle soirée…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Carry On &amp;Here</source>
        <translation>Re&amp;prendre ici</translation>
    </message>
    <message>
        <source>Correct &amp;Score</source>
        <translation>C&amp;orriger</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Enter &amp;Score</source>
        <translation>&amp;Valider</translation>
    </message>
    <message>
        <source>Enter the final score, with handicaps.</source>
        <translation>Saisissez le score final, handicaps compris.</translation>
    </message>
    <message>
        <source>Game of the match</source>
        <translation>Partie du match</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partie {number}</translation>
    </message>
    <message>
        <source>League Night</source>
        <translation>Soirée de ligue</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Soirée</translation>
    </message>
    <message>
        <source>Play It &amp;Here</source>
        <translation>&amp;Jouer ici</translation>
    </message>
    <message>
        <source>Points of {name}</source>
        <translation>Points de {name}</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
</context>
<context>
    <name>LeagueSetUp</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Démarrer</translation>
    </message>
    <message>
        <source>+1 in each zone</source>
        <translation>+1 par zone</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Un nouveau nom</translation>
    </message>
    <message>
        <source>Best of</source>
        <translation>Au meilleur de</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>En double</translation>
    </message>
    <message>
        <source>People are seeded in the order in which you tick them. Each keeps their handicap from night to night.</source>
        <translation>Les têtes de série suivent l’ordre dans lequel vous cochez. Chacun garde son handicap d’une soirée à l’autre.</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Camps</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>En simple</translation>
    </message>
    <message>
        <source>They pair off in that order. A pair has the mean of its head starts, and the +1 only if both do.</source>
        <translation>Les paires se forment dans cet ordre. Une paire a la moyenne de ses avances, et le +1 seulement si les deux l’ont.</translation>
    </message>
    <message>
        <source>Who is here?</source>
        <translation>Qui est là&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A Glancing Hit</source>
        <translation>Un choc oblique</translation>
    </message>
    <message>
        <source>A Head-On Hit</source>
        <translation>Un choc frontal</translation>
    </message>
    <message>
        <source>A puck glides on its air cushion. What share of its speed does it lose each second at a blower pressure of 400 Pa, and at 150 Pa?</source>
        <translation>Un palet glisse sur son coussin d’air. Quelle part de sa vitesse perd-il chaque seconde avec une pression de soufflerie de 400 Pa, et de 150 Pa&#xa0;?</translation>
    </message>
    <message>
        <source>A weight hits an equal one off centre, and no energy is lost. From their velocities just after the hit, at what angle do they part?</source>
        <translation>Un palet en heurte un autre, identique, de façon décentrée et sans perte d’énergie. D’après leurs vitesses juste après le choc, sous quel angle se séparent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>A weight of 300 g hits one of 600 g head on. Is momentum conserved in the hit? Is energy? What is the restitution?</source>
        <translation>Un palet de 300 g en heurte de front un de 600 g. La quantité de mouvement est-elle conservée dans le choc&#xa0;? Et l’énergie&#xa0;? Que vaut la restitution&#xa0;?</translation>
    </message>
    <message>
        <source>A weight slides and spins. Which stops first? Does it slide for longer than it would with no spin, which is 2.04 s?</source>
        <translation>Un palet glisse et tourne. Quel mouvement s’arrête le premier&#xa0;? Glisse-t-il plus longtemps que les 2,04 s qu’il mettrait sans effet&#xa0;?</translation>
    </message>
    <message>
        <source>A weight slides to rest on a level plank. From the slope of its speed, what is the coefficient of friction?</source>
        <translation>Un palet glisse jusqu’à l’arrêt sur une piste horizontale. D’après la pente de sa vitesse, que vaut le coefficient de frottement&#xa0;?</translation>
    </message>
    <message>
        <source>At 90°. The two velocities add up to the first, and so do their squares, so they are the sides of a right triangle. The hit leaves the total momentum across at 0.</source>
        <translation>À 90°. La somme des deux vitesses donne la première, et il en va de même de leurs carrés : ce sont donc les côtés d’un triangle rectangle. Le choc laisse à 0 la quantité de mouvement totale en travers.</translation>
    </message>
    <message>
        <source>Both stop at once, after 2.71 s. Slide and spin share one friction, so each lasts longer than it would alone, and the faster of the two is braked harder.</source>
        <translation>Les deux s’arrêtent ensemble, après 2,71 s. Glissement et rotation se partagent un même frottement : chacun dure donc plus longtemps que seul, et le plus rapide est le plus freiné.</translation>
    </message>
    <message>
        <source>Drag Against Blower Pressure</source>
        <translation>Traînée et pression de soufflerie</translation>
    </message>
    <message>
        <source>Friction from a Speed Graph</source>
        <translation>Le frottement d’après une courbe de vitesse</translation>
    </message>
    <message>
        <source>Launch, and wait 5 s. Set 150 Pa in Analysis › What If, then press Measure.</source>
        <translation>Lancez, puis attendez 5 s. Réglez 150 Pa dans Analyse › Et si…, puis cliquez sur Mesurer.</translation>
    </message>
    <message>
        <source>Physics &amp;Experiments</source>
        <translation>E&amp;xpériences de physique</translation>
    </message>
    <message>
        <source>Shoot, then click the ▼ that marks the contact.</source>
        <translation>Tirez, puis cliquez sur le ▼ qui marque le contact.</translation>
    </message>
    <message>
        <source>Shoot, then click the ▼ that marks the contact. Analysis › Vectors shows the velocities on the table.</source>
        <translation>Tirez, puis cliquez sur le ▼ qui marque le contact. Analyse › Vecteurs montre les vitesses sur la table.</translation>
    </message>
    <message>
        <source>Shoot, then point at the ends of the curves. Try another spin with Analysis › What If.</source>
        <translation>Tirez, puis pointez la fin des courbes. Essayez un autre effet avec Analyse › Et si…</translation>
    </message>
    <message>
        <source>Shoot, then press Measure and drag the region&apos;s edges along the slide.</source>
        <translation>Tirez, cliquez sur Mesurer, puis faites glisser les bords de l’intervalle le long de la courbe.</translation>
    </message>
    <message>
        <source>Slide and Spin End Together</source>
        <translation>Glissement et rotation finissent ensemble</translation>
    </message>
    <message>
        <source>The drag rate is 0.234 /s at 400 Pa, and 0.304 /s at 150 Pa. Less pressure makes a thinner cushion, and this model takes drag to grow as one over the gap.</source>
        <translation>Le taux de freinage vaut 0,234 /s à 400 Pa et 0,304 /s à 150 Pa. Moins de pression donne un coussin plus mince, et dans ce modèle la traînée est inversement proportionnelle à son épaisseur.</translation>
    </message>
    <message>
        <source>The experiment is set up. Its question is beside the plots.</source>
        <translation>L’expérience est prête. La question se trouve à côté des courbes.</translation>
    </message>
    <message>
        <source>The momentum is 0.600 kg·m/s before and after. The energy falls from 0.600 to 0.456 J. They close at 2.0 m/s and part at 1.6 m/s, so the restitution is 0.8.</source>
        <translation>La quantité de mouvement vaut 0,600 kg·m/s avant et après. L’énergie passe de 0,600 à 0,456 J. Ils s’approchent à 2,0 m/s et se séparent à 1,6 m/s : la restitution vaut donc 0,8.</translation>
    </message>
    <message>
        <source>The speed falls by 0.7355 m/s each second. That is μg, so μ = 0.7355 / 9.807 = 0.075, whatever the mass.</source>
        <translation>La vitesse diminue de 0,7355 m/s chaque seconde. C’est μg, donc μ = 0,7355 / 9,807 = 0,075, quelle que soit la masse.</translation>
    </message>
</context>
<context>
    <name>LineComboBox</name>
    <message>
        <source>Line of play</source>
        <translation>Ligne de jeu</translation>
    </message>
    <message>
        <source>Line of play ([ and ])</source>
        <translation>Ligne de jeu ([ et ])</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Esc leaves full screen.</source>
        <translation>Échap quitte le plein écran.</translation>
    </message>
</context>
<context>
    <name>MatchRecovery</name>
    <message>
        <source>&amp;Carry On</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>&amp;Earlier Matches…</source>
        <translation>&amp;Matchs précédents…</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Plus tard</translation>
    </message>
    <message>
        <source>qtboard did not close properly, but your match is safe.

{match}

You can also open it later, from Earlier Matches in the Game menu.</source>
        <translation>qtboard ne s’est pas fermé correctement, mais votre match est intact.

{match}

Vous pourrez aussi l’ouvrir plus tard, par Matchs précédents dans le menu Jeu.</translation>
    </message>
</context>
<context>
    <name>MeasureMenu</name>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Fit to &amp;Tracks…</source>
        <translation>A&amp;juster sur des trajectoires…</translation>
    </message>
    <message>
        <source>Fit to Tracks</source>
        <translation>Ajuster sur des trajectoires</translation>
    </message>
    <message>
        <source>Measure with a Sto&amp;pwatch…</source>
        <translation>Mesurer au c&amp;hronomètre…</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Trajectoires</translation>
    </message>
</context>
<context>
    <name>Measuring</name>
    <message numerus="yes">
        <source>Give at least %n readings, or none to skip this step.</source>
        <comment>Give at least %n reading, or none to skip this step.</comment>
        <translation>
            <numerusform>Saisissez au moins %n mesure, ou aucune pour passer cette étape.</numerusform>
            <numerusform>Saisissez au moins %n mesures, ou aucune pour passer cette étape.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}: {fault}.</source>
        <translation>Ligne {row}&#xa0;: {fault}.</translation>
    </message>
    <message>
        <source>Saved “{name}” as {path}.</source>
        <translation>Formule «&#xa0;{name}&#xa0;» enregistrée sous {path}.</translation>
    </message>
    <message>
        <source>Saved “{name}” as {path}. This match now uses it.</source>
        <translation>Formule «&#xa0;{name}&#xa0;» enregistrée sous {path}. Ce match l’utilise désormais.</translation>
    </message>
    <message>
        <source>{field} is missing</source>
        <translation>il manque «&#xa0;{field}&#xa0;»</translation>
    </message>
    <message>
        <source>{field} is {value}, but must be {allowed}</source>
        <translation>«&#xa0;{field}&#xa0;» vaut {value}, mais doit être {allowed}</translation>
    </message>
    <message>
        <source>{field} is {value}, but {reason}</source>
        <translation>«&#xa0;{field}&#xa0;» vaut {value}, mais {reason}</translation>
    </message>
    <message>
        <source>{setting} is {verdict}.
95 % interval: {interval}</source>
        <translation>{setting} – {verdict}.
Intervalle à 95&#xa0;%&#xa0;: {interval}</translation>
    </message>
    <message>
        <source>{setting}: {value}
95 % interval: {interval}</source>
        <translation>{setting}&#xa0;: {value}
Intervalle à 95&#xa0;%&#xa0;: {interval}</translation>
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
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>A&amp;ller à</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;In Practice</source>
        <translation>À l’entraîne&amp;ment</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Replay</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>L&amp;ines</source>
        <translation>L&amp;ignes</translation>
    </message>
    <message>
        <source>On the &amp;Table</source>
        <translation>Sur la &amp;table</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>&amp;Panneaux</translation>
    </message>
    <message>
        <source>R&amp;egime</source>
        <translation>&amp;Formule</translation>
    </message>
    <message>
        <source>Re&amp;feree</source>
        <translation>Ar&amp;bitre</translation>
    </message>
</context>
<context>
    <name>MotionAidsController</name>
    <message>
        <source>&amp;Momentum</source>
        <translation>&amp;Quantité de mouvement</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Aucun</translation>
    </message>
    <message>
        <source>&amp;Vectors</source>
        <translation>&amp;Vecteurs</translation>
    </message>
    <message>
        <source>&amp;Velocity</source>
        <translation>&amp;Vitesse</translation>
    </message>
    <message>
        <source>Centre of &amp;Mass</source>
        <translation>Centre de &amp;masse</translation>
    </message>
    <message>
        <source>Stro&amp;boscopic Trail</source>
        <translation>Trace stro&amp;boscopique</translation>
    </message>
</context>
<context>
    <name>MotionMarksItem</name>
    <message>
        <source>&amp;Trails and Impacts</source>
        <translation>T&amp;races et impacts</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>This is the replay. Go back to live, or play from here.</source>
        <translation>Ceci est le replay. Revenez au direct, ou jouez à partir d’ici.</translation>
    </message>
</context>
<context>
    <name>NewMatch</name>
    <message>
        <source>Based on {base}. {changes}, and {count} more.</source>
        <translation>D’après {base}. {changes}, et {count} de plus.</translation>
    </message>
    <message>
        <source>Based on {base}. {changes}.</source>
        <translation>D’après {base}. {changes}.</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Ordinateur&#xa0;: {level}</translation>
    </message>
    <message>
        <source>The same as {base}.</source>
        <translation>Identique à {base}.</translation>
    </message>
    <message>
        <source>{file} (cannot be read)</source>
        <translation>{file} (illisible)</translation>
    </message>
    <message>
        <source>{name}, as it is now</source>
        <translation>{name}, dans son état actuel</translation>
    </message>
</context>
<context>
    <name>NewMatchActions</name>
    <message>
        <source>&amp;New Match…</source>
        <translation>&amp;Nouveau match…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Re&amp;vanche</translation>
    </message>
</context>
<context>
    <name>NewMatchDialog</name>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Démarrer</translation>
    </message>
    <message>
        <source>+1 in each zone</source>
        <translation>+1 par zone</translation>
    </message>
    <message>
        <source>A bot is a program, and can do all that you can. Start only one that you trust.</source>
        <translation>Un bot est un programme qui a tous vos droits. Ne lancez qu’un bot de confiance.</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Choisir un bot</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>It starts as a novice, and follows your rating.</source>
        <translation>Il commence en débutant, puis suit votre cote.</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nouveau match</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Python files (*.py)</source>
        <translation>Fichiers Python (*.py)</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Le match</translation>
    </message>
    <message>
        <source>Two computers play, and you watch.</source>
        <translation>Deux ordinateurs jouent, et vous regardez.</translation>
    </message>
    <message>
        <source>Your regimes</source>
        <translation>Vos formules</translation>
    </message>
    <message>
        <source>{name} is rated {rating}.</source>
        <translation>{name} a une cote de {rating}.</translation>
    </message>
</context>
<context>
    <name>NoteDialog</name>
    <message>
        <source>A note can have at most {count} characters.</source>
        <translation>Une note compte au plus {count} caractères.</translation>
    </message>
    <message>
        <source>Ctrl+Enter keeps the note. An empty note is removed.</source>
        <translation>Ctrl+Entrée valide la note. Une note vide est supprimée.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
</context>
<context>
    <name>NotesController</name>
    <message>
        <source>&amp;Note on This Moment…</source>
        <translation>&amp;Note sur ce moment…</translation>
    </message>
    <message>
        <source>Next Note</source>
        <translation>Note suivante</translation>
    </message>
    <message>
        <source>Note: {text}</source>
        <translation>Note&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Previous Note</source>
        <translation>Note précédente</translation>
    </message>
</context>
<context>
    <name>PathComparisonWidget</name>
    <message>
        <source>&amp;Path</source>
        <translation>T&amp;rajectoire</translation>
    </message>
    <message>
        <source>- - before</source>
        <translation>- - avant</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Écart latéral</translation>
    </message>
    <message>
        <source>Plots of the real and simulated motion</source>
        <translation>Courbes des mouvements réel et simulés</translation>
    </message>
    <message>
        <source>Real and simulated paths on the table</source>
        <translation>Trajectoires réelle et simulées sur la table</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Temps (s)</translation>
    </message>
    <message>
        <source>Track {name}, {start} to {end} s</source>
        <translation>Trajectoire {name}, de {start} à {end} s</translation>
    </message>
    <message>
        <source>— fitted</source>
        <translation>— ajusté</translation>
    </message>
    <message>
        <source>▬ real</source>
        <translation>▬ réel</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name may have at most {count} characters.</source>
        <translation>Un nom peut compter {count} caractères au plus.</translation>
    </message>
    <message>
        <source>Against a bot</source>
        <translation>Contre un bot</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assisté</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>En double</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Not rated: {reason}</source>
        <translation>Non coté&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Regime changed</source>
        <translation>Formule modifiée</translation>
    </message>
    <message>
        <source>Set-up position</source>
        <translation>Position préparée</translation>
    </message>
    <message>
        <source>Steadiness by Touch: ±{speed} % in speed, and ±{aim} in aim. The coach allows for it.</source>
        <translation>Régularité au Toucher&#xa0;: ±{speed}&#xa0;% en vitesse et ±{aim} en visée. Le coach en tient compte.</translation>
    </message>
    <message>
        <source>Take-back</source>
        <translation>Coup annulé</translation>
    </message>
    <message>
        <source>The players&apos; records were damaged, so new ones begin. The old file is now {file}.</source>
        <translation>Les fiches des joueurs étaient endommagées&#xa0;: de nouvelles commencent. L’ancien fichier s’appelle désormais {file}.</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>Un joueur s’appelle déjà {name}.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Saisissez un nom.</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>Saisi</translation>
    </message>
    <message>
        <source>Unnamed player</source>
        <translation>Joueur sans nom</translation>
    </message>
    <message numerus="yes">
        <source>Won {won} of %n matches.</source>
        <comment>Won {won} of %n match.</comment>
        <translation>
            <numerusform>Victoires&#xa0;: {won} sur %n match.</numerusform>
            <numerusform>Victoires&#xa0;: {won} sur %n matchs.</numerusform>
        </translation>
    </message>
    <message>
        <source>a newer qtboard wrote it. Update qtboard to keep results and ratings</source>
        <translation>un qtboard plus récent l’a écrit. Mettez qtboard à jour pour conserver résultats et cotes</translation>
    </message>
    <message>
        <source>the players&apos; records cannot be read or written ({reason})</source>
        <translation>impossible de lire ou d’écrire les fiches des joueurs ({reason})</translation>
    </message>
    <message>
        <source>{name} is now rated {rating} out of 100</source>
        <translation>{name} a désormais une cote de {rating} sur 100</translation>
    </message>
</context>
<context>
    <name>PeopleMenu</name>
    <message>
        <source>&amp;Drill This Position</source>
        <translation>Faire un e&amp;xercice de cette position</translation>
    </message>
    <message>
        <source>Drills and Pu&amp;zzles…</source>
        <translation>E&amp;xercices et problèmes…</translation>
    </message>
    <message>
        <source>Lea&amp;gue Night…</source>
        <translation>Soirée de li&amp;gue…</translation>
    </message>
    <message>
        <source>P&amp;layers…</source>
        <translation>&amp;Joueurs…</translation>
    </message>
</context>
<context>
    <name>PlayerForm</name>
    <message>
        <source>A bot from a file…</source>
        <translation>Bot d’un fichier…</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Un humain</translation>
    </message>
    <message>
        <source>All-round</source>
        <translation>Polyvalent</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assisté</translation>
    </message>
    <message>
        <source>Assisted: line the shot up with a preview, by mouse or keyboard.</source>
        <translation>Assisté&#xa0;: préparez le tir avec un aperçu, à la souris ou au clavier.</translation>
    </message>
    <message>
        <source>Bot: {name}</source>
        <translation>Bot&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Even game</source>
        <translation>À force égale</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Other strength</source>
        <translation>Autre force</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partenaire</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>The computer&apos;s strength, from 0 to 100</source>
        <translation>La force de l’ordinateur, de 0 à 100</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Toucher</translation>
    </message>
    <message>
        <source>Touch: push the weight with the mouse. The skill is your own.</source>
        <translation>Toucher&#xa0;: poussez le palet à la souris. Tout tient à votre adresse.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Banker</source>
        <translation>Joueur de bandes</translation>
    </message>
    <message>
        <source>Blaster</source>
        <translation>Cogneur</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>Drifts and delays, and jumps at every wind-up. Line up one shot, and play another.</source>
        <translation>Promène le palet, retarde et bondit à chaque élan. Annoncez un tir et jouez-en un autre.</translation>
    </message>
    <message>
        <source>Feeder</source>
        <translation>Lanceur</translation>
    </message>
    <message>
        <source>Feeder of overs</source>
        <translation>Lanceur de bandes avant</translation>
    </message>
    <message>
        <source>Feeder of straights</source>
        <translation>Lanceur de tirs directs</translation>
    </message>
    <message>
        <source>Feeder of unders</source>
        <translation>Lanceur de bandes arrière</translation>
    </message>
    <message>
        <source>Keeper</source>
        <translation>Gardien</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Ligue</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Shoots at once, hard and straight, and defends far from its goal. Bank under it.</source>
        <translation>Tire aussitôt, fort et droit, et défend loin de son but. Passez derrière lui par la bande.</translation>
    </message>
    <message>
        <source>Shoots off the rails, and hangs back for your banks. Shoot straight at the corners.</source>
        <translation>Tire par les bandes et attend les vôtres en retrait. Tirez droit dans les coins.</translation>
    </message>
    <message>
        <source>Strength {number}</source>
        <translation>Force {number}</translation>
    </message>
    <message>
        <source>The feeder banks to the corner across from the rail.</source>
        <translation>Le lanceur tire par la bande dans le coin opposé à celle-ci.</translation>
    </message>
    <message>
        <source>The feeder banks to the corner beside the rail.</source>
        <translation>Le lanceur tire par la bande dans le coin voisin de celle-ci.</translation>
    </message>
    <message>
        <source>The feeder plays crosses and cuts at you.</source>
        <translation>Le lanceur vous envoie des croisés et des coupés.</translation>
    </message>
    <message>
        <source>The feeder plays shots of every kind at you.</source>
        <translation>Le lanceur vous envoie des tirs de toutes sortes.</translation>
    </message>
    <message>
        <source>The keeper defends, and sends the puck gently back.</source>
        <translation>Le gardien défend et renvoie doucement le palet.</translation>
    </message>
    <message>
        <source>Trickster</source>
        <translation>Feinteur</translation>
    </message>
    <message>
        <source>{key} is {value}, but the style must be one of {styles}</source>
        <translation>{key} vaut {value}, mais le style doit être l’un de {styles}</translation>
    </message>
    <message>
        <source>{key} is {value}, but this game has no styles</source>
        <translation>{key} vaut {value}, mais ce jeu n’a pas de styles</translation>
    </message>
    <message>
        <source>{name} and {partner}</source>
        <translation>{name} et {partner}</translation>
    </message>
    <message>
        <source>{name} win</source>
        <translation>{name} gagnent</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gagne</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>A match is rated if it is played from the start, by your own hand, with no take-back.</source>
        <translation>Un match est coté s’il est joué depuis le début, de votre propre main et sans coup annulé.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete {name}, with all their results and drills? This cannot be undone.</source>
        <translation>Supprimer {name}, avec tous ses résultats et exercices&#xa0;? C’est irréversible.</translation>
    </message>
    <message>
        <source>Finish a match or try a drill, and it is kept here under the name given in New Match.</source>
        <translation>Terminez un match ou essayez un exercice&#xa0;: il sera conservé ici sous le nom donné dans Nouveau match.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Not rated yet</source>
        <translation>Pas encore de cote</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Progrès en</translation>
    </message>
    <message>
        <source>Rated {rating}</source>
        <translation>Cote {rating}</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Steadiness is not known yet. Twenty tries by Touch in a drill with a target measure it.</source>
        <translation>La régularité n’est pas encore connue. Vingt essais au Toucher dans un exercice à cible la mesurent.</translation>
    </message>
    <message>
        <source>The computer at this strength is an even game. Two times in three, the truth is within the ±.</source>
        <translation>À cette force, l’ordinateur fait jeu égal. Deux fois sur trois, la vraie valeur est dans le ±.</translation>
    </message>
</context>
<context>
    <name>PlayheadLabel</name>
    <message>
        <source>Time and place in the match</source>
        <translation>Temps et position dans le match</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>A hand drives the mallet, so only the puck is measured.</source>
        <translation>Une main mène le maillet : seul le palet est donc mesuré.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centre de masse</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Contact at {time}</source>
        <translation>Contact à {time}</translation>
    </message>
    <message>
        <source>Drag rate, −change / (mean × Δt): {value}</source>
        <translation>Freinage, −variation / (moyenne × Δt) : {value}</translation>
    </message>
    <message>
        <source>Friction, −slope / g: {value}</source>
        <translation>Frottement, −pente / g : {value}</translation>
    </message>
    <message>
        <source>Impulse {impulse} N·s.</source>
        <translation>Impulsion {impulse} N·s.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>No spin</source>
        <translation>Pas d’effet</translation>
    </message>
    <message>
        <source>Nothing moves all through this region.</source>
        <translation>Rien ne bouge pendant tout cet intervalle.</translation>
    </message>
    <message>
        <source>Rebound at {time}</source>
        <translation>Rebond à {time}</translation>
    </message>
    <message>
        <source>Restitution {value}.</source>
        <translation>Restitution {value}.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>They part at {angle}.</source>
        <translation>Ils se séparent à {angle}.</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Temps (s)</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>pin {number}</source>
        <translation>épinglé {number}</translation>
    </message>
    <message>
        <source>what if</source>
        <translation>hypothèse</translation>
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
        <translation>{pin} : {changes}</translation>
    </message>
    <message>
        <source>Δt = {length} s, from {first} to {last} s</source>
        <translation>Δt = {length} s, de {first} à {last} s</translation>
    </message>
</context>
<context>
    <name>PlotsPanel</name>
    <message>
        <source>&amp;Plotted Quantities</source>
        <translation>&amp;Grandeurs tracées</translation>
    </message>
    <message>
        <source>Box Zoom</source>
        <translation>Zoom cadre</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Drag a box to zoom to it, in place of panning</source>
        <translation>Faire glisser zoome sur un cadre, au lieu de déplacer</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Keep a shot in the plots, to lay it over others</source>
        <translation>Garder un tir dans les courbes, pour le superposer à d’autres</translation>
    </message>
    <message>
        <source>Left and Right step by a tick, and with Shift by an event. Plus and minus zoom. 1 and 2 put the region&apos;s ends at the playhead, and Enter measures the nearest contact.</source>
        <translation>Gauche et Droite déplacent d’un pas, ou d’un événement avec Maj. Plus et moins zooment. 1 et 2 placent les bords de l’intervalle à l’instant affiché, et Entrée mesure le contact le plus proche.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>Measure the curves over a region</source>
        <translation>Mesurer les courbes sur un intervalle</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>Pin This Shot</source>
        <translation>Épingler ce tir</translation>
    </message>
    <message>
        <source>Pin the What-If</source>
        <translation>Épingler l’hypothèse</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>Grandeurs</translation>
    </message>
    <message>
        <source>Save the plots as a picture or as numbers</source>
        <translation>Enregistrer les courbes en image ou en nombres</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Afficher la réponse</translation>
    </message>
    <message>
        <source>Show the whole shot or rally. A double click on a plot follows the playhead again</source>
        <translation>Afficher tout le tir ou l’échange. Après un double-clic, la courbe suit de nouveau la lecture</translation>
    </message>
    <message>
        <source>Totals and centre of mass</source>
        <translation>Totaux et centre de masse</translation>
    </message>
    <message>
        <source>Unpin All</source>
        <translation>Tout désépingler</translation>
    </message>
    <message>
        <source>View All</source>
        <translation>Tout voir</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Arrows move it, finely with Shift. Enter puts it down. Esc cancels.</source>
        <translation>Flèches pour déplacer, finement avec Maj. Entrée pour poser. Échap pour annuler.</translation>
    </message>
    <message>
        <source>Those weights in hand do not fit the turns, the hammer and the weights on the plank.</source>
        <translation>Ces palets en main ne concordent pas avec les tours, le marteau et les palets sur la piste.</translation>
    </message>
    <message>
        <source>You are {side}, and shoot next.</source>
        <translation>Vous êtes {side}, et c’est à vous de tirer.</translation>
    </message>
</context>
<context>
    <name>PracticeBar</name>
    <message>
        <source>Add Blue</source>
        <translation>+ Bleu</translation>
    </message>
    <message>
        <source>Add Red</source>
        <translation>+ Rouge</translation>
    </message>
    <message>
        <source>Back to the Match</source>
        <translation>Retour au match</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Give the position a score, then ask the coach or play it out</source>
        <translation>Donner un score à la position, puis demander au coach ou la jouer</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Angle de lancer</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Vitesse de lancer</translation>
    </message>
    <message>
        <source>Launch spin</source>
        <translation>Effet au lancer</translation>
    </message>
    <message>
        <source>Launch the puck from its place (Enter)</source>
        <translation>Lancer le palet depuis sa position (Entrée)</translation>
    </message>
    <message>
        <source>Leave practice</source>
        <translation>Quitter l’entraînement</translation>
    </message>
    <message>
        <source>Put a blue weight on the plank</source>
        <translation>Poser un palet bleu sur la piste</translation>
    </message>
    <message>
        <source>Put a red weight on the plank</source>
        <translation>Poser un palet rouge sur la piste</translation>
    </message>
    <message>
        <source>Put everything back where you placed it (Backspace)</source>
        <translation>Tout remettre là où vous l’aviez placé (Retour arrière)</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>Save the position and the shot as a scenario</source>
        <translation>Enregistrer la position et le tir comme scénario</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Set Up Again</source>
        <translation>Replacer</translation>
    </message>
    <message>
        <source>Set the Score…</source>
        <translation>Fixer le score…</translation>
    </message>
    <message>
        <source>Set the position up again after every shot</source>
        <translation>Remettre la position en place après chaque tir</translation>
    </message>
    <message>
        <source>Take every weight off</source>
        <translation>Retirer tous les palets</translation>
    </message>
</context>
<context>
    <name>PracticeController</name>
    <message>
        <source>No position has been set up yet. Drag something into place first.</source>
        <translation>Aucune position n’est encore en place. Faites d’abord glisser une pièce.</translation>
    </message>
</context>
<context>
    <name>PracticeMenu</name>
    <message>
        <source>&amp;Back to the Match</source>
        <translation>&amp;Retour au match</translation>
    </message>
    <message>
        <source>&amp;Practise This Position</source>
        <translation>S’entraîner sur &amp;cette position</translation>
    </message>
    <message>
        <source>Pic&amp;k Up the Next Piece</source>
        <translation>Prendre la p&amp;ièce suivante</translation>
    </message>
    <message>
        <source>Practise A&amp;gainst</source>
        <translation>S’entraîner c&amp;ontre</translation>
    </message>
    <message>
        <source>Save as a S&amp;cenario…</source>
        <translation>Enregistrer c&amp;omme scénario…</translation>
    </message>
    <message>
        <source>Save the Scenario</source>
        <translation>Enregistrer le scénario</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Enregistré sous {file}.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>Set &amp;Up Again</source>
        <translation>&amp;Tout replacer</translation>
    </message>
    <message>
        <source>Set the Sc&amp;ore…</source>
        <translation>Fi&amp;xer le score…</translation>
    </message>
    <message>
        <source>{about} Click the table to play.</source>
        <translation>{about} Cliquez sur la table pour jouer.</translation>
    </message>
    <message>
        <source>{regime} scenario</source>
        <translation>Scénario {regime}</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>The preferences file is from a newer qtboard.</source>
        <translation>Le fichier de préférences vient d’un qtboard plus récent.</translation>
    </message>
    <message>
        <source>The preferences file was damaged.</source>
        <translation>Le fichier de préférences était endommagé.</translation>
    </message>
    <message>
        <source>{reason} It is kept as {copy}, and the defaults are in use.</source>
        <translation>{reason} Il est conservé sous le nom {copy}, et les valeurs par défaut sont utilisées.</translation>
    </message>
    <message>
        <source>{reason} It is left as it is, and the defaults are in use.</source>
        <translation>{reason} Il est laissé tel quel, et les valeurs par défaut sont utilisées.</translation>
    </message>
</context>
<context>
    <name>ProgressChart</name>
    <message>
        <source>Chart of progress</source>
        <translation>Courbe des progrès</translation>
    </message>
    <message>
        <source>Rated matches</source>
        <translation>Matchs cotés</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Séries</translation>
    </message>
    <message>
        <source>Tries made, %</source>
        <translation>Essais réussis,&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Provenance</name>
    <message>
        <source>Nobody publishes this; qtboard chose it.</source>
        <translation>Personne ne publie cette valeur&#xa0;; qtboard l’a choisie.</translation>
    </message>
    <message>
        <source>Set in this regime.</source>
        <translation>Valeur définie dans cette formule.</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>choisi</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>déduit</translation>
    </message>
    <message>
        <source>maker</source>
        <translation>fabricant</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>mesuré</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>règle</translation>
    </message>
</context>
<context>
    <name>ReadingsGrid</name>
    <message>
        <source>{field} in {unit}, row {row}</source>
        <translation>{field} en {unit}, ligne {row}</translation>
    </message>
</context>
<context>
    <name>ReadoutView</name>
    <message>
        <source>Side view</source>
        <translation>Vue de côté</translation>
    </message>
    <message>
        <source>True scale</source>
        <translation>À l’échelle</translation>
    </message>
    <message>
        <source>With the pending changes. Until then: {value}</source>
        <translation>Avec les changements en attente. D’ici là : {value}</translation>
    </message>
</context>
<context>
    <name>RealTimeMode</name>
    <message>
        <source>Click to play</source>
        <translation>Cliquez pour jouer</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pause.</translation>
    </message>
    <message>
        <source>Practice. Drag the puck or the arrow&apos;s tip, and launch it with Enter.</source>
        <translation>Entraînement. Déplacez le palet ou la pointe de la flèche, puis lancez avec Entrée.</translation>
    </message>
    <message>
        <source>Red plays with the pointer, and Blue with the arrow keys or W, A, S and D.</source>
        <translation>Rouge joue au pointeur, et Bleu avec les flèches ou W, A, S et D.</translation>
    </message>
    <message>
        <source>Waiting for the bot…</source>
        <translation>En attente du bot…</translation>
    </message>
    <message>
        <source>You play the computer, with the pointer or the arrow keys.</source>
        <translation>Vous jouez contre l’ordinateur, au pointeur ou avec les flèches.</translation>
    </message>
    <message>
        <source>Your mallet follows the pointer. Click to place a serve. Space pauses.</source>
        <translation>Votre maillet suit le pointeur. Cliquez pour placer un service. Espace met en pause.</translation>
    </message>
    <message>
        <source>{red} has the pointer. {blue} has the arrow keys, and Shift to strike.</source>
        <translation>{red} a le pointeur. {blue} a les flèches, et Maj pour frapper.</translation>
    </message>
</context>
<context>
    <name>RecentFilesMenu</name>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vider la liste</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
</context>
<context>
    <name>RefereeLog</name>
    <message>
        <source>Referee</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Referee&apos;s log</source>
        <translation>Journal de l’arbitre</translation>
    </message>
</context>
<context>
    <name>RegimeActions</name>
    <message>
        <source>&amp;Find a Setting</source>
        <translation>&amp;Chercher un réglage</translation>
    </message>
    <message>
        <source>&amp;Redo Regime Change</source>
        <translation>&amp;Rétablir la modification</translation>
    </message>
    <message>
        <source>&amp;Save Regime</source>
        <translation>&amp;Enregistrer la formule</translation>
    </message>
    <message>
        <source>&amp;Undo Regime Change</source>
        <translation>&amp;Annuler la modification</translation>
    </message>
    <message>
        <source>Apply &amp;Now</source>
        <translation>Appliquer &amp;maintenant</translation>
    </message>
    <message>
        <source>Open &amp;My Regimes Folder</source>
        <translation>&amp;Ouvrir le dossier de mes formules</translation>
    </message>
    <message>
        <source>Regime</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Reset A&amp;ll to the Base</source>
        <translation>&amp;Tout ramener à la formule de base</translation>
    </message>
    <message>
        <source>Rules &amp;Card…</source>
        <translation>&amp;Fiche des règles…</translation>
    </message>
    <message>
        <source>S&amp;witch To</source>
        <translation>&amp;Passer à</translation>
    </message>
    <message>
        <source>Save Regime &amp;As…</source>
        <translation>Enregistrer la formule &amp;sous…</translation>
    </message>
</context>
<context>
    <name>RegimeDock</name>
    <message>
        <source>Built in</source>
        <translation>D’origine</translation>
    </message>
    <message>
        <source>Changes apply {when}.</source>
        <translation>Les changements s’appliquent {when}.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>It can be {allowed}.</source>
        <translation>La valeur peut être {allowed}.</translation>
    </message>
    <message>
        <source>Lower “{setting}”</source>
        <translation>Diminuer «&#xa0;{setting}&#xa0;»</translation>
    </message>
    <message>
        <source>Not changed. With that, {reason}</source>
        <translation>Changement refusé. Dans ce cas, {reason}</translation>
    </message>
    <message>
        <source>Not changed. {reason}</source>
        <translation>Changement refusé. {reason}</translation>
    </message>
    <message>
        <source>Raise “{setting}”</source>
        <translation>Augmenter «&#xa0;{setting}&#xa0;»</translation>
    </message>
    <message>
        <source>Reset “{setting}” to {value}, as in {base}</source>
        <translation>Remettre «&#xa0;{setting}&#xa0;» à {value}, comme dans {base}</translation>
    </message>
    <message>
        <source>Same as {base}</source>
        <translation>Identique à {base}</translation>
    </message>
    <message>
        <source>Saved “{name}” as {path}.</source>
        <translation>Formule «&#xa0;{name}&#xa0;» enregistrée sous {path}.</translation>
    </message>
    <message>
        <source>Some changes apply {when}, and some need a new match.</source>
        <translation>Certains changements s’appliquent {when}, d’autres exigent un nouveau match.</translation>
    </message>
    <message>
        <source>Some changes need a new match.</source>
        <translation>Certains changements exigent un nouveau match.</translation>
    </message>
    <message>
        <source>Source ({kind}): {note}</source>
        <translation>Source ({kind})&#xa0;: {note}</translation>
    </message>
    <message>
        <source>Source: {kind}.</source>
        <translation>Source&#xa0;: {kind}.</translation>
    </message>
    <message>
        <source>The regime as it was at this moment.</source>
        <translation>La formule telle qu’elle était à ce moment.</translation>
    </message>
    <message>
        <source>Usual values of “{setting}”</source>
        <translation>Valeurs usuelles de «&#xa0;{setting}&#xa0;»</translation>
    </message>
    <message>
        <source>Your regimes are in {folder}.</source>
        <translation>Vos formules sont dans {folder}.</translation>
    </message>
    <message>
        <source>not used, as “{setting}” is set</source>
        <translation>sans effet, car «&#xa0;{setting}&#xa0;» est défini</translation>
    </message>
    <message>
        <source>pending: {when}</source>
        <translation>en attente&#xa0;: {when}</translation>
    </message>
    <message>
        <source>{base}, {count} changed</source>
        <translation>{base}, {count} modif.</translation>
    </message>
    <message>
        <source>{count} changed</source>
        <translation>{count} modif.</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <translation>{setting}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>{value} – {source}</source>
        <translation>{value} – {source}</translation>
    </message>
    <message>
        <source>{when}, if “{switch}” is on</source>
        <translation>{when}, si l’option «&#xa0;{switch}&#xa0;» est activée</translation>
    </message>
    <message>
        <source>“{setting}”</source>
        <translation>«&#xa0;{setting}&#xa0;»</translation>
    </message>
    <message>
        <source>“{setting}” cannot be {text}. It must be {allowed}</source>
        <translation>«&#xa0;{setting}&#xa0;» ne peut pas valoir {text}. La valeur doit être {allowed}</translation>
    </message>
    <message>
        <source>“{setting}” cannot be {text}: {reason}. It must be {allowed}</source>
        <translation>«&#xa0;{setting}&#xa0;» ne peut pas valoir {text}&#xa0;: {reason}. La valeur doit être {allowed}</translation>
    </message>
</context>
<context>
    <name>RegimeLibrary</name>
    <message>
        <source>Built in</source>
        <translation>D’origine</translation>
    </message>
    <message>
        <source>My {base}</source>
        <translation>{base} perso</translation>
    </message>
    <message>
        <source>{file} (cannot be read)</source>
        <translation>{file} (illisible)</translation>
    </message>
</context>
<context>
    <name>RegimePanel</name>
    <message>
        <source>All settings</source>
        <translation>Tous les réglages</translation>
    </message>
    <message>
        <source>Apply now</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>Chercher un réglage</translation>
    </message>
    <message>
        <source>Start one</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Switch between inches and metric</source>
        <translation>Basculer entre pouces et unités métriques</translation>
    </message>
    <message>
        <source>Switch to Study, which has every setting and its source</source>
        <translation>Passer à Étudier, qui montre chaque réglage et sa source</translation>
    </message>
    <message>
        <source>Switch to another regime</source>
        <translation>Passer à une autre formule</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>pouces</translation>
    </message>
    <message>
        <source>metric</source>
        <translation>métrique</translation>
    </message>
</context>
<context>
    <name>Regimes</name>
    <message>
        <source>A house game of touch: scored as Knock-Off, but an opposing weight may not be knocked off.</source>
        <translation>Un jeu maison tout en toucher&#xa0;: on compte comme au Knock-Off, mais il est interdit d’éjecter un palet adverse.</translation>
    </message>
    <message>
        <source>A house game: Horse Collar, decided by the total after nine rounds.</source>
        <translation>Un jeu maison&#xa0;: le Horse Collar, décidé par le total après neuf manches.</translation>
    </message>
    <message>
        <source>A house game: each side has the plank to itself, and needs one deep weight before any of them count.</source>
        <translation>Un jeu maison&#xa0;: chaque camp a la piste pour lui seul, et doit placer un palet très loin pour que ses palets comptent.</translation>
    </message>
    <message>
        <source>As bars in Europe play it.</source>
        <translation>Comme on y joue dans les bars d’Europe.</translation>
    </message>
    <message>
        <source>As bars in Europe play it. Some count a hanger as 4.</source>
        <translation>Comme on y joue dans les bars d’Europe. Certains comptent 4 pour un surplomb.</translation>
    </message>
    <message>
        <source>As bars in Europe play it. Some play doubles to 21.</source>
        <translation>Comme on y joue dans les bars d’Europe. Certains jouent le double en 21.</translation>
    </message>
    <message>
        <source>Bank shuffleboard, as one league plays it. Every rock must touch a cushion, and one over a corner is worth 5.</source>
        <translation>Le shuffleboard à bandes, tel que le joue une ligue. Chaque pierre doit toucher une bande, et celle qui dépasse d’un coin vaut 5.</translation>
    </message>
    <message>
        <source>Baseball has nine rounds. That a tie plays another is chosen.</source>
        <translation>Le Baseball a neuf manches. En jouer une autre en cas d’égalité est un choix.</translation>
    </message>
    <message>
        <source>Horse Collar, as The Shuffleboard Federation and McClure Tables describe it.</source>
        <translation>Le Horse Collar, tel que le décrivent The Shuffleboard Federation et McClure Tables.</translation>
    </message>
    <message>
        <source>It gives both sides equal turns, always in the same order.</source>
        <translation>Les deux camps ont ainsi autant de tours, toujours dans le même ordre.</translation>
    </message>
    <message>
        <source>Knock-Off as bars in Europe play it: four zones worth 1 to 4, and a hanger worth 5.</source>
        <translation>Le Knock-Off des bars d’Europe&#xa0;: quatre zones de 1 à 4, et un surplomb qui vaut 5.</translation>
    </message>
    <message>
        <source>One description of Horse Collar plays to 51, another to 21.</source>
        <translation>Le Horse Collar se joue en 51 points selon une description, en 21 selon une autre.</translation>
    </message>
    <message>
        <source>Only one description of Horse Collar has the corner.</source>
        <translation>Une seule description du Horse Collar prévoit le coin.</translation>
    </message>
    <message>
        <source>Tap and Draw, as The Shuffleboard Federation and McClure Tables describe it. Restoring the whole position is chosen.</source>
        <translation>Le Tap and Draw, tel que le décrivent The Shuffleboard Federation et McClure Tables. Rétablir toute la position est un choix.</translation>
    </message>
    <message>
        <source>The Corner Shuffleboard Players&apos; rules.</source>
        <translation>Les règles des Corner Shuffleboard Players.</translation>
    </message>
    <message>
        <source>The bars do not publish this.</source>
        <translation>Les bars ne le publient pas.</translation>
    </message>
    <message>
        <source>The league publishes no dimensions.</source>
        <translation>La ligue ne publie aucune dimension.</translation>
    </message>
    <message>
        <source>The league&apos;s rules do not mention this.</source>
        <translation>Les règles de la ligue n’en parlent pas.</translation>
    </message>
    <message>
        <source>The tournament code does not cover this game.</source>
        <translation>Le règlement de tournoi ne couvre pas ce jeu.</translation>
    </message>
    <message>
        <source>The tournament game. Sides shoot in turn, and the weights ahead of every opposing weight score.</source>
        <translation>Le jeu de tournoi. Les camps tirent à tour de rôle, et les palets qui devancent tous ceux de l’adversaire marquent.</translation>
    </message>
    <message>
        <source>The tournament game: first to seven goals, with seven seconds to get the puck back over the line.</source>
        <translation>Le jeu de tournoi&#xa0;: le premier à sept buts gagne, avec sept secondes pour renvoyer le palet au-delà de la ligne.</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>a newer qtboard wrote this replay, in format {found}. qtboard {version} reads up to format {known}</source>
        <translation>ce replay vient d’un qtboard plus récent, au format {found}. qtboard {version} lit jusqu’au format {known}</translation>
    </message>
    <message>
        <source>a newer qtboard, {newer}, wrote this replay, and it holds things that qtboard {version} cannot read</source>
        <translation>ce replay vient d’un qtboard plus récent, {newer}, et contient des éléments que qtboard {version} ne sait pas lire</translation>
    </message>
    <message>
        <source>it is empty: it was cut off before its first byte</source>
        <translation>le fichier est vide&#xa0;: il a été tronqué avant son premier octet</translation>
    </message>
    <message>
        <source>it is larger than the limit of {size} MB</source>
        <translation>le fichier dépasse la limite de {size} Mo</translation>
    </message>
    <message>
        <source>it is not a qtboard replay</source>
        <translation>ce n’est pas un replay de qtboard</translation>
    </message>
    <message>
        <source>it is not a replay (.qtreplay), a regime (.toml) or a scenario (.json)</source>
        <translation>ce n’est ni un replay (.qtreplay), ni une formule (.toml), ni un scénario (.json)</translation>
    </message>
    <message>
        <source>its lines together hold more than the limit of {count} stretches and events</source>
        <translation>ses lignes dépassent au total la limite de {count} séquences et événements</translation>
    </message>
    <message>
        <source>its list of contents cannot be read</source>
        <translation>sa table des matières est illisible</translation>
    </message>
    <message>
        <source>line is {value}, but must be a line&apos;s name or a number from 0 to {last}</source>
        <translation>line vaut {value}, mais doit être le nom d’une ligne ou un nombre entre 0 et {last}</translation>
    </message>
    <message>
        <source>shot is {value}, but must be from 1 to {last}</source>
        <translation>shot vaut {value}, mais doit être entre 1 et {last}</translation>
    </message>
    <message>
        <source>the replay</source>
        <translation>le replay</translation>
    </message>
    <message>
        <source>the replay has been altered or damaged: {reason}</source>
        <translation>le replay a été modifié ou endommagé&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>the replay is cut off: its end is missing. Copy or download it again</source>
        <translation>le replay est tronqué&#xa0;: il en manque la fin. Copiez-le ou téléchargez-le à nouveau</translation>
    </message>
    <message>
        <source>there is not enough memory to open it</source>
        <translation>mémoire insuffisante pour l’ouvrir</translation>
    </message>
    <message>
        <source>this line has no shot or rally yet</source>
        <translation>cette ligne n’a encore ni tir ni échange</translation>
    </message>
    <message>
        <source>{part} does not unpack to its checksum</source>
        <translation>{part} ne correspond pas à sa somme de contrôle après décompression</translation>
    </message>
    <message>
        <source>{part} is missing or repeated</source>
        <translation>{part} manque ou figure en double</translation>
    </message>
    <message>
        <source>{part} is not valid</source>
        <translation>{part} n’est pas valide</translation>
    </message>
    <message>
        <source>{part} would unpack to more than the limit of {size} MB</source>
        <translation>{part} dépasserait la limite de {size} Mo après décompression</translation>
    </message>
    <message>
        <source>{red} against {blue}</source>
        <translation>{red} contre {blue}</translation>
    </message>
    <message>
        <source>{regime} · {length}</source>
        <translation>{regime} · {length}</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <translation>{setting}&#xa0;: {value}</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>All shots</source>
        <translation>Tous les tirs</translation>
    </message>
    <message>
        <source>Blue&apos;s shots</source>
        <translation>Tirs de Bleu</translation>
    </message>
    <message>
        <source>Each shot is judged when it comes to rest.</source>
        <translation>Chaque tir est évalué une fois arrêté.</translation>
    </message>
    <message>
        <source>Points lost on each shot</source>
        <translation>Points perdus à chaque tir</translation>
    </message>
    <message>
        <source>Red&apos;s shots</source>
        <translation>Tirs de Rouge</translation>
    </message>
    <message>
        <source>Shots: {count}. Points lost: {choice} in choice and {execution} in execution.</source>
        <translation>Tirs&#xa0;: {count}. Points perdus&#xa0;: {choice} au choix et {execution} à l’exécution.</translation>
    </message>
    <message>
        <source>Shots: {count}. Points lost: {points}.</source>
        <translation>Tirs&#xa0;: {count}. Points perdus&#xa0;: {points}.</translation>
    </message>
    <message>
        <source>Still to judge: {count}.</source>
        <translation>Reste à évaluer&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Try It Again</source>
        <translation>Retenter</translation>
    </message>
    <message>
        <source>Whose shots to review</source>
        <translation>Tirs à examiner</translation>
    </message>
</context>
<context>
    <name>RulesCard</name>
    <message>
        <source>Here</source>
        <translation>Ici</translation>
    </message>
    <message>
        <source>In this house</source>
        <translation>Dans cette maison</translation>
    </message>
    <message>
        <source>The simulation&apos;s numbers</source>
        <translation>Les valeurs de la simulation</translation>
    </message>
    <message>
        <source>What differs from {base}</source>
        <translation>Différences avec {base}</translation>
    </message>
    <message>
        <source>{game}. House rules, based on {base}.</source>
        <translation>{game}. Règles maison, d’après {base}.</translation>
    </message>
</context>
<context>
    <name>RulesCardDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Add a second page with the simulation&apos;s &amp;numbers</source>
        <translation>Ajouter une seconde page avec les &amp;valeurs de la simulation</translation>
    </message>
    <message>
        <source>No drinks on the table. The winner stays on.</source>
        <translation>Pas de verres sur la table. Le gagnant reste.</translation>
    </message>
    <message>
        <source>Only the first {count} characters are kept.</source>
        <translation>Seuls les {count} premiers caractères sont gardés.</translation>
    </message>
    <message>
        <source>Rules Card</source>
        <translation>Fiche des règles</translation>
    </message>
    <message>
        <source>The &amp;house&apos;s own lines</source>
        <translation>Consignes de la &amp;maison</translation>
    </message>
    <message>
        <source>The house&apos;s own lines</source>
        <translation>Consignes de la maison</translation>
    </message>
</context>
<context>
    <name>Rulings</name>
    <message>
        <source>{words} (rule {rule})</source>
        <translation>{words} (règle {rule})</translation>
    </message>
</context>
<context>
    <name>SaveRegimeDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>It is kept with your regimes as {file}, and New Match lists it.</source>
        <translation>Elle est rangée avec vos formules sous le nom {file}, et proposée dans Nouveau match.</translation>
    </message>
    <message>
        <source>Regimes (*.toml)</source>
        <translation>Formules (*.toml)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;Elsewhere…</source>
        <translation>Enregistrer a&amp;illeurs…</translation>
    </message>
    <message>
        <source>Save Regime As</source>
        <translation>Enregistrer la formule sous</translation>
    </message>
    <message>
        <source>You already have {file}. Saving replaces it.</source>
        <translation>{file} existe déjà. L’enregistrement le remplacera.</translation>
    </message>
</context>
<context>
    <name>ScoreGrid</name>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>Tableau des scores</translation>
    </message>
</context>
<context>
    <name>Scoresheet</name>
    <message>
        <source>Best shot: {place}</source>
        <translation>Meilleur tir&#xa0;: {place}</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Mène</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sets</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>The biggest swing: {name} went from {before} to {after} on the plank.</source>
        <translation>Le plus grand retournement&#xa0;: {name} était {before} sur la piste, puis {after}.</translation>
    </message>
    <message>
        <source>The fastest goal for {name}: it went in at {speed}.</source>
        <translation>Le but le plus rapide pour {name}&#xa0;: il est entré à {speed}.</translation>
    </message>
    <message>
        <source>The goal for {red}–{blue}</source>
        <translation>Le but du {red}–{blue}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>level</source>
        <translation>à égalité</translation>
    </message>
    <message>
        <source>{goal} in game {number}</source>
        <translation>{goal} dans la partie {number}</translation>
    </message>
    <message>
        <source>{points} ahead</source>
        <translation>en avance de {points}</translation>
    </message>
    <message>
        <source>{points} behind</source>
        <translation>en retard de {points}</translation>
    </message>
    <message>
        <source>{wins}, {won} to {lost}</source>
        <translation>{wins} {won} à {lost}</translation>
    </message>
</context>
<context>
    <name>ScoresheetCard</name>
    <message>
        <source>Best shot</source>
        <translation>Meilleur tir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>League Night</source>
        <translation>Soirée de ligue</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Scoresheet</source>
        <translation>Feuille de match</translation>
    </message>
    <message>
        <source>Watch Again</source>
        <translation>Revoir</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>This is the replay. Go back to live, or play from here.</source>
        <translation>Ceci est le replay. Revenez au direct, ou jouez à partir d’ici.</translation>
    </message>
</context>
<context>
    <name>SetScoreDialog</name>
    <message>
        <source>&amp;Ask the Coach</source>
        <translation>&amp;Demander au coach</translation>
    </message>
    <message>
        <source>&amp;Play It Out</source>
        <translation>&amp;Jouer jusqu’au bout</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Marteau</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Set the Score</source>
        <translation>Fixer le score</translation>
    </message>
    <message>
        <source>The side with the hammer has the frame&apos;s last shot</source>
        <translation>Le camp qui a le marteau joue le dernier tir de la manche</translation>
    </message>
    <message>
        <source>Weights in hand</source>
        <translation>Palets en main</translation>
    </message>
</context>
<context>
    <name>SettingRow</name>
    <message>
        <source>reset</source>
        <translation>rétablir</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>at once</source>
        <translation>aussitôt</translation>
    </message>
    <message>
        <source>from a new match</source>
        <translation>au prochain match</translation>
    </message>
    <message>
        <source>from the next end</source>
        <translation>à la prochaine mène</translation>
    </message>
    <message>
        <source>from the next frame</source>
        <translation>à la prochaine manche</translation>
    </message>
    <message>
        <source>from the next serve</source>
        <translation>au prochain service</translation>
    </message>
    <message>
        <source>from the next shot</source>
        <translation>au prochain tir</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>No setting has those words.</source>
        <translation>Aucun réglage ne contient ces mots.</translation>
    </message>
    <message>
        <source>{count} changed</source>
        <translation>{count} modif.</translation>
    </message>
</context>
<context>
    <name>Shooting</name>
    <message>
        <source>Just right</source>
        <translation>Bien dosé</translation>
    </message>
    <message>
        <source>Off the side</source>
        <translation>Sorti sur le côté</translation>
    </message>
    <message>
        <source>Push the weight with the mouse. To shoot with the keys, turn on Assisted ({keys}).</source>
        <translation>Poussez le palet à la souris. Pour tirer au clavier, activez Assisté ({keys}).</translation>
    </message>
    <message>
        <source>Too hard</source>
        <translation>Trop fort</translation>
    </message>
    <message>
        <source>Your last strokes</source>
        <translation>Vos derniers tirs</translation>
    </message>
    <message>
        <source>knock</source>
        <translation>éjecter</translation>
    </message>
    <message>
        <source>score</source>
        <translation>placer</translation>
    </message>
    <message>
        <source>{length} long</source>
        <translation>Trop long de {length}</translation>
    </message>
    <message>
        <source>{length} short</source>
        <translation>Trop court de {length}</translation>
    </message>
</context>
<context>
    <name>ShotBar</name>
    <message>
        <source>Aim</source>
        <translation>Visée</translation>
    </message>
    <message>
        <source>Angle to the left</source>
        <translation>Angle vers la gauche</translation>
    </message>
    <message>
        <source>Anticlockwise spin (Q and E, or the wheel)</source>
        <translation>Effet antihoraire (Q et E, ou la molette)</translation>
    </message>
    <message>
        <source>Distance to the left of the centre line</source>
        <translation>Distance à gauche de l’axe de la piste</translation>
    </message>
    <message>
        <source>Hand ±{speed}, ±{aim}</source>
        <translation>Main ±{speed}, ±{aim}</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Trajet</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Shoot (Enter)</source>
        <translation>Tirer (Entrée)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Speed at release</source>
        <translation>Vitesse au lâcher</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>The way to the point that you aim at (R)</source>
        <translation>Le chemin vers le point visé (R)</translation>
    </message>
    <message>
        <source>Your hand strays by about {speed} in speed and {aim} in aim. It is a setting.</source>
        <translation>Votre main dévie d’environ {speed} en vitesse et {aim} en visée. C’est réglable.</translation>
    </message>
    <message>
        <source>{field} must be from {low} to {high}, so “{text}” was not taken.</source>
        <translation>{field} doit être entre {low} et {high}&#xa0;: la valeur «&#xa0;{text}&#xa0;» est refusée.</translation>
    </message>
</context>
<context>
    <name>ShotClock</name>
    <message>
        <source>Shot clock {seconds} s</source>
        <translation>Chrono de tir {seconds} s</translation>
    </message>
</context>
<context>
    <name>ShotPage</name>
    <message>
        <source>Card…</source>
        <translation>Fiche…</translation>
    </message>
    <message>
        <source>Save the position and the advice as a picture</source>
        <translation>Enregistrer la position et le conseil comme image</translation>
    </message>
    <message>
        <source>The advice in words</source>
        <translation>Le conseil en mots</translation>
    </message>
</context>
<context>
    <name>ShotReview</name>
    <message>
        <source>Cross</source>
        <translation>Croisé</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Coupé</translation>
    </message>
    <message>
        <source>Double bank</source>
        <translation>Double bande</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Pas de but</translation>
    </message>
    <message>
        <source>On target</source>
        <translation>Cadré</translation>
    </message>
    <message>
        <source>Over bank</source>
        <translation>Bande avant</translation>
    </message>
    <message>
        <source>Own goal</source>
        <translation>But contre son camp</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Arrêté</translation>
    </message>
    <message>
        <source>Straight shot</source>
        <translation>Tir direct</translation>
    </message>
    <message>
        <source>Under bank</source>
        <translation>Bande arrière</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Non cadré</translation>
    </message>
    <message>
        <source>{shot}, delayed</source>
        <translation>{shot}, avec retard</translation>
    </message>
</context>
<context>
    <name>Shuffleboard</name>
    <message>
        <source>1-band value</source>
        <translation>Valeur de la zone 1</translation>
    </message>
    <message>
        <source>1-line</source>
        <translation>Ligne du 1</translation>
    </message>
    <message>
        <source>2-band value</source>
        <translation>Valeur de la zone 2</translation>
    </message>
    <message>
        <source>2-line</source>
        <translation>Ligne des 2</translation>
    </message>
    <message>
        <source>2024 tournament code, rule {rule}.</source>
        <translation>Règlement de tournoi de 2024, règle {rule}.</translation>
    </message>
    <message>
        <source>2024 tournament code, rules 6.4.6 and 6.4.7; the 2018 code for the shot clock.</source>
        <translation>Règlement de tournoi de 2024, règles 6.4.6 et 6.4.7&#xa0;; celui de 2018 pour le chrono de tir.</translation>
    </message>
    <message>
        <source>2024 tournament code.</source>
        <translation>Règlement de tournoi de 2024.</translation>
    </message>
    <message>
        <source>3-band value</source>
        <translation>Valeur de la zone 3</translation>
    </message>
    <message>
        <source>3-line</source>
        <translation>Ligne des 3</translation>
    </message>
    <message>
        <source>4-band value</source>
        <translation>Valeur de la zone 4</translation>
    </message>
    <message>
        <source>4-line</source>
        <translation>Ligne des 4</translation>
    </message>
    <message>
        <source>A bank table has a cushion flush along each edge.</source>
        <translation>Une table à bandes en a une tout contre chaque bord.</translation>
    </message>
    <message>
        <source>A blast: penalty</source>
        <translation>Tir violent&#xa0;: pénalité</translation>
    </message>
    <message>
        <source>A common house rule; the 2024 code does not have it.</source>
        <translation>Une règle maison courante, absente du règlement de 2024.</translation>
    </message>
    <message>
        <source>A common target. The rulebook&apos;s is 15.</source>
        <translation>Un objectif courant. Celui du règlement est 15.</translation>
    </message>
    <message>
        <source>A corner for {name}! It is worth {value}.</source>
        <translation>Un coin pour {name}&#xa0;! Il vaut {value}.</translation>
    </message>
    <message>
        <source>A fourth zone lies beyond the 3, at the very end.</source>
        <translation>Une quatrième zone se trouve après le 3, tout au bout.</translation>
    </message>
    <message>
        <source>A frame that overshoots the target scores nothing, and the hammer passes as if it had.</source>
        <translation>Une manche qui fait dépasser l’objectif ne rapporte rien, et le marteau passe comme si elle avait compté.</translation>
    </message>
    <message>
        <source>A handicap: Blue scores one point more in every zone, and for a hanger.</source>
        <translation>Un handicap&#xa0;: Bleu marque un point de plus dans chaque zone, et pour un surplomb.</translation>
    </message>
    <message>
        <source>A handicap: Red scores one point more in every zone, and for a hanger.</source>
        <translation>Un handicap&#xa0;: Rouge marque un point de plus dans chaque zone, et pour un surplomb.</translation>
    </message>
    <message>
        <source>A handicap: the points with which Blue begins.</source>
        <translation>Un handicap&#xa0;: les points avec lesquels Bleu commence.</translation>
    </message>
    <message>
        <source>A handicap: the points with which Red begins.</source>
        <translation>Un handicap&#xa0;: les points avec lesquels Rouge commence.</translation>
    </message>
    <message>
        <source>A hanger for {name}! It is worth {value}.</source>
        <translation>Un surplomb pour {name}&#xa0;! Il vaut {value}.</translation>
    </message>
    <message>
        <source>A hanger that also overhangs a side has its own value, and ranks ahead of the rest.</source>
        <translation>Un surplomb qui dépasse aussi d’un côté a sa propre valeur, et passe devant les autres.</translation>
    </message>
    <message>
        <source>A hanger that fell by itself is put back, and counts as deepest until it is struck.</source>
        <translation>Un surplomb tombé tout seul est replacé, et compte comme le plus avancé tant qu’il n’est pas touché.</translation>
    </message>
    <message>
        <source>A knock-off forfeits the lag, so {name} chooses.</source>
        <translation>Une éjection fait perdre le tir d’approche&#xa0;: {name} choisit.</translation>
    </message>
    <message>
        <source>A person who takes too long over a shot is penalised, and then still shoots.</source>
        <translation>Une personne qui tarde trop à tirer est pénalisée, puis tire quand même.</translation>
    </message>
    <message>
        <source>A person&apos;s hand</source>
        <translation>Main d’un humain</translation>
    </message>
    <message>
        <source>A shot is a blast if its speed would carry it further than this many planks.</source>
        <translation>Un tir est violent si sa vitesse le porterait au-delà de ce nombre de longueurs de piste.</translation>
    </message>
    <message>
        <source>A shot must be released wholly behind the line.</source>
        <translation>Un tir doit être lâché entièrement derrière la ligne.</translation>
    </message>
    <message>
        <source>A side scores nothing unless one of its scoring weights is worth at least this.</source>
        <translation>Un camp ne marque que si l’un de ses palets comptés atteint cette valeur.</translation>
    </message>
    <message>
        <source>A twist: the plank leans left by this much at the far end, and right at the near end.</source>
        <translation>Une torsion&#xa0;: la piste penche d’autant vers la gauche au fond, et vers la droite au départ.</translation>
    </message>
    <message>
        <source>A very hard shot at an empty plank costs its side.</source>
        <translation>Un tir très fort sur une piste vide pénalise son camp.</translation>
    </message>
    <message>
        <source>A weight is dead unless it touches a cushion during its own shot.</source>
        <translation>Un palet est nul s’il ne touche pas de bande pendant son propre tir.</translation>
    </message>
    <message>
        <source>A weight must leave the hand wholly behind this line.</source>
        <translation>Le palet doit quitter la main entièrement derrière cette ligne.</translation>
    </message>
    <message>
        <source>A weight must stop wholly past this line, or it is taken off.</source>
        <translation>Un palet doit s’arrêter entièrement au-delà de cette ligne, sinon il est retiré.</translation>
    </message>
    <message>
        <source>A weight released with more spin than the limit costs its side.</source>
        <translation>Un palet lâché avec plus d’effet que la limite pénalise son camp.</translation>
    </message>
    <message>
        <source>A weight&apos;s width at its widest, by which every line and overhang is judged.</source>
        <translation>La plus grande largeur d’un palet, qui sert à juger les lignes et les surplombs.</translation>
    </message>
    <message>
        <source>Across the far end and (dashed) the near end, heights × {gain}</source>
        <translation>En travers, au fond et (tirets) au départ, hauteurs × {gain}</translation>
    </message>
    <message>
        <source>Across the plank, at true scale</source>
        <translation>Piste en travers, à l’échelle</translation>
    </message>
    <message>
        <source>Across the plank, heights × {gain}</source>
        <translation>Piste en travers, hauteurs × {gain}</translation>
    </message>
    <message>
        <source>All in play</source>
        <translation>Tous ceux en jeu</translation>
    </message>
    <message>
        <source>All of a side&apos;s weights, on an empty plank</source>
        <translation>Tous ses palets, sur piste vide</translation>
    </message>
    <message>
        <source>All that a weight with no bank moved is put back, so a straight hit gains nothing.</source>
        <translation>Tout ce qu’un palet sans bande a déplacé est remis en place&#xa0;: un tir direct ne rapporte donc rien.</translation>
    </message>
    <message>
        <source>Along the plank, heights × {gain}</source>
        <translation>Piste en long, hauteurs × {gain}</translation>
    </message>
    <message>
        <source>Always the same side</source>
        <translation>Toujours le même camp</translation>
    </message>
    <message>
        <source>Bank required</source>
        <translation>Bande obligatoire</translation>
    </message>
    <message>
        <source>Blast, in planks</source>
        <translation>Tir violent, en pistes</translation>
    </message>
    <message>
        <source>Blue is deeper by {margin}</source>
        <translation>Bleu devant de {margin}</translation>
    </message>
    <message>
        <source>Blue&apos;s extra point</source>
        <translation>Point en plus de Bleu</translation>
    </message>
    <message>
        <source>Blue&apos;s head start</source>
        <translation>Avance de Bleu</translation>
    </message>
    <message>
        <source>Blue&apos;s mass</source>
        <translation>Masse des bleus</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>Change ends</source>
        <translation>Changer de bout</translation>
    </message>
    <message>
        <source>Cite rule numbers</source>
        <translation>Citer les règles</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>Pile ou face</translation>
    </message>
    <message>
        <source>Concave</source>
        <translation>Concave</translation>
    </message>
    <message>
        <source>Convex</source>
        <translation>Convexe</translation>
    </message>
    <message>
        <source>Corner value</source>
        <translation>Valeur du coin</translation>
    </message>
    <message>
        <source>Corner, worth {value}</source>
        <translation>Coin, vaut {value}</translation>
    </message>
    <message>
        <source>Corners count</source>
        <translation>Compter les coins</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Bombé</translation>
    </message>
    <message>
        <source>Cushion friction</source>
        <translation>Frottement des bandes</translation>
    </message>
    <message>
        <source>Cushion restitution</source>
        <translation>Restitution des bandes</translation>
    </message>
    <message>
        <source>Cushions</source>
        <translation>Bandes</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Dead heat, {margin} apart: neither scores, nor anything behind them.</source>
        <translation>Ex æquo, à {margin} près&#xa0;: aucun des deux ne marque, ni rien derrière eux.</translation>
    </message>
    <message>
        <source>Deep concave</source>
        <translation>Très concave</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diamètre</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>En double</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Dérive</translation>
    </message>
    <message>
        <source>Each side in turn</source>
        <translation>Chaque camp à son tour</translation>
    </message>
    <message>
        <source>Each weight must be red or blue.</source>
        <translation>Chaque palet doit être rouge ou bleu.</translation>
    </message>
    <message>
        <source>End point, across the plank</source>
        <translation>Point d’arrêt, en travers</translation>
    </message>
    <message>
        <source>End point, along the plank</source>
        <translation>Point d’arrêt, en long</translation>
    </message>
    <message>
        <source>End {frame}: {name} shoots first.</source>
        <translation>Mène {frame}&#xa0;: {name} commence.</translation>
    </message>
    <message>
        <source>End {number}</source>
        <translation>Mène {number}</translation>
    </message>
    <message>
        <source>Even frames are played from the other end of the plank, which reverses its lean.</source>
        <translation>Les manches paires se jouent depuis l’autre bout de la piste, ce qui inverse son dévers.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Parfaite</translation>
    </message>
    <message>
        <source>Exact finish</source>
        <translation>Finir pile</translation>
    </message>
    <message>
        <source>Falls off</source>
        <translation>Tombe</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>First choose who has the hammer.</source>
        <translation>Choisissez d’abord qui a le marteau.</translation>
    </message>
    <message>
        <source>First hammer</source>
        <translation>Premier marteau</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plate</translation>
    </message>
    <message>
        <source>Foul line</source>
        <translation>Ligne de faute</translation>
    </message>
    <message>
        <source>Foul lines&apos; distance</source>
        <translation>Position des lignes de faute</translation>
    </message>
    <message>
        <source>Frame {frame}: {name} shoots first.</source>
        <translation>Manche {frame}&#xa0;: {name} commence.</translation>
    </message>
    <message>
        <source>Frame {number}</source>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Frottement</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Marteau</translation>
    </message>
    <message>
        <source>Hanger value</source>
        <translation>Valeur du surplomb</translation>
    </message>
    <message>
        <source>Hanger&apos;s speed window</source>
        <translation>Marge de vitesse du surplomb</translation>
    </message>
    <message>
        <source>Hanger, worth {value}</source>
        <translation>Surplomb, vaut {value}</translation>
    </message>
    <message>
        <source>Hangs by {margin}</source>
        <translation>Surplomb de {margin}</translation>
    </message>
    <message>
        <source>Has a 1-line</source>
        <translation>Avec ligne du 1</translation>
    </message>
    <message>
        <source>Has a 4-line</source>
        <translation>Avec ligne des 4</translation>
    </message>
    <message>
        <source>How far short of each end the cushions stop. There a weight can fall off the side.</source>
        <translation>À quelle distance de chaque bout les bandes s’arrêtent. Là, un palet peut tomber sur le côté.</translation>
    </message>
    <message>
        <source>How long the shot clock runs.</source>
        <translation>La durée du chrono de tir.</translation>
    </message>
    <message>
        <source>How many weights each side shoots in a frame.</source>
        <translation>Le nombre de palets que chaque camp tire dans une manche.</translation>
    </message>
    <message>
        <source>If not, a shot that knocks an opposing weight off is removed, and all is put back.</source>
        <translation>Sinon, un tir qui éjecte un palet adverse est retiré, et tout est remis en place.</translation>
    </message>
    <message>
        <source>In a match, a person&apos;s shots stray in speed and aim as much as this level&apos;s do.</source>
        <translation>En match, les tirs d’un humain dévient en vitesse et en visée autant que ceux de ce niveau.</translation>
    </message>
    <message>
        <source>Knock-off. {result}</source>
        <translation>Éjection. {result}</translation>
    </message>
    <message>
        <source>Knock-off: not allowed</source>
        <translation>Éjection interdite</translation>
    </message>
    <message>
        <source>Knock-offs allowed</source>
        <translation>Éjections autorisées</translation>
    </message>
    <message>
        <source>Knock-offs are not allowed: the shot is removed, and all is put back.</source>
        <translation>Les éjections sont interdites&#xa0;: le tir est retiré, et tout est remis en place.</translation>
    </message>
    <message>
        <source>Largest overhang</source>
        <translation>Surplomb maximal</translation>
    </message>
    <message>
        <source>Last Shot Lost: Released Past the Line</source>
        <translation>Dernier tir perdu&#xa0;: lâché après la ligne</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Dévers</translation>
    </message>
    <message>
        <source>Let {name} Shoot</source>
        <translation>Laisser tirer {name}</translation>
    </message>
    <message>
        <source>Level: {margin} apart</source>
        <translation>Égalité&#xa0;: {margin} d’écart</translation>
    </message>
    <message>
        <source>Long (farther)</source>
        <translation>Longue (éloignée)</translation>
    </message>
    <message>
        <source>Makes Blue&apos;s weights heavier or lighter than Red&apos;s. At 0 they are alike.</source>
        <translation>Rend les palets bleus plus lourds ou plus légers que les rouges. À 0, ils sont identiques.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Neither stayed in play, so the lag is shot again.</source>
        <translation>Aucun tir n’est resté en jeu&#xa0;: on recommence le tir d’approche.</translation>
    </message>
    <message>
        <source>Next frame opened by</source>
        <translation>Ouvre la manche suivante</translation>
    </message>
    <message>
        <source>No bank</source>
        <translation>Sans bande</translation>
    </message>
    <message>
        <source>No bank: the rock touched no cushion, so it is dead.</source>
        <translation>Sans bande&#xa0;: la pierre n’en a touché aucune, elle est nulle.</translation>
    </message>
    <message>
        <source>No bank: the weight touched no cushion, so it is dead.</source>
        <translation>Sans bande&#xa0;: le palet n’en a touché aucune, il est nul.</translation>
    </message>
    <message>
        <source>No score.</source>
        <translation>Aucun point.</translation>
    </message>
    <message>
        <source>No score: nothing counts without a {needed} or better.</source>
        <translation>Aucun point&#xa0;: rien ne compte sans un {needed} ou mieux.</translation>
    </message>
    <message>
        <source>Nobody scores</source>
        <translation>Personne ne marque</translation>
    </message>
    <message>
        <source>Nobody would score</source>
        <translation>Personne ne marquerait</translation>
    </message>
    <message>
        <source>Nothing counts without a {value} or better</source>
        <translation>Rien ne compte sans un {value} ou mieux</translation>
    </message>
    <message>
        <source>Nothing scores behind a tie</source>
        <translation>Rien ne compte derrière</translation>
    </message>
    <message>
        <source>Number of frames</source>
        <translation>Nombre de manches</translation>
    </message>
    <message>
        <source>Off the left cushion</source>
        <translation>Par la bande gauche</translation>
    </message>
    <message>
        <source>Off the right cushion</source>
        <translation>Par la bande droite</translation>
    </message>
    <message>
        <source>On the line by {margin}</source>
        <translation>Mord la ligne de {margin}</translation>
    </message>
    <message>
        <source>One weight each in turn</source>
        <translation>Un palet chacun son tour</translation>
    </message>
    <message>
        <source>Only the leading side&apos;s weights score, or both sides add up all that they have in play.</source>
        <translation>Soit seuls les palets du camp en tête marquent, soit chaque camp additionne tout ce qu’il a en jeu.</translation>
    </message>
    <message>
        <source>Open edge</source>
        <translation>Bord libre</translation>
    </message>
    <message>
        <source>Opening lag</source>
        <translation>Tir d’approche</translation>
    </message>
    <message>
        <source>Opening lag: one shot each, and the deeper chooses. {name} lags first.</source>
        <translation>Tir d’approche&#xa0;: un tir chacun, et le plus avancé choisit. {name} commence.</translation>
    </message>
    <message>
        <source>Opposing weights whose depths differ by no more than this are level.</source>
        <translation>Des palets adverses dont l’avancée ne diffère pas de plus que cela sont à égalité.</translation>
    </message>
    <message>
        <source>Partners stay at opposite ends, so each plays every other frame.</source>
        <translation>Les partenaires restent chacun à un bout, et jouent donc une manche sur deux.</translation>
    </message>
    <message>
        <source>Past the line by {margin}</source>
        <translation>Passe la ligne de {margin}</translation>
    </message>
    <message>
        <source>Penalise a blast</source>
        <translation>Pénaliser un tir violent</translation>
    </message>
    <message>
        <source>Penalise excessive spin</source>
        <translation>Pénaliser l’excès d’effet</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Pénalités</translation>
    </message>
    <message>
        <source>Plank length</source>
        <translation>Longueur de la piste</translation>
    </message>
    <message>
        <source>Plank shape</source>
        <translation>Forme de la piste</translation>
    </message>
    <message>
        <source>Plank width</source>
        <translation>Largeur de la piste</translation>
    </message>
    <message>
        <source>Play goes on: the winner must lead by {win_by}.</source>
        <translation>Le jeu continue&#xa0;: il faut {win_by}&#xa0;pt d’écart pour gagner.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Points a frame</source>
        <translation>Points par manche</translation>
    </message>
    <message>
        <source>Points an end</source>
        <translation>Points par mène</translation>
    </message>
    <message>
        <source>Points for a penalty</source>
        <translation>Points par pénalité</translation>
    </message>
    <message>
        <source>Points for a weight in play short of the 2-line, and past the 1-line if there is one.</source>
        <translation>Points d’un palet en jeu avant la ligne des 2, et au-delà de la ligne du 1 s’il y en a une.</translation>
    </message>
    <message>
        <source>Points for a weight over the end and a side at once, where corners count.</source>
        <translation>Points d’un palet qui dépasse à la fois du bout et d’un côté, si les coins comptent.</translation>
    </message>
    <message>
        <source>Points for a weight that overhangs the far end, however slightly.</source>
        <translation>Points d’un palet qui dépasse du bout de la piste, même à peine.</translation>
    </message>
    <message>
        <source>Points for a weight wholly past the 2-line.</source>
        <translation>Points d’un palet entièrement au-delà de la ligne des 2.</translation>
    </message>
    <message>
        <source>Points for a weight wholly past the 3-line.</source>
        <translation>Points d’un palet entièrement au-delà de la ligne des 3.</translation>
    </message>
    <message>
        <source>Points for a weight wholly past the 4-line, on a plank that has one.</source>
        <translation>Points d’un palet entièrement au-delà de la ligne des 4, si la piste en a une.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Protected hangers</source>
        <translation>Surplombs protégés</translation>
    </message>
    <message>
        <source>Put back after no bank</source>
        <translation>Replacer si sans bande</translation>
    </message>
    <message>
        <source>Qualifying value</source>
        <translation>Valeur minimale</translation>
    </message>
    <message>
        <source>Red is deeper by {margin}</source>
        <translation>Rouge devant de {margin}</translation>
    </message>
    <message>
        <source>Red&apos;s extra point</source>
        <translation>Point en plus de Rouge</translation>
    </message>
    <message>
        <source>Red&apos;s head start</source>
        <translation>Avance de Rouge</translation>
    </message>
    <message>
        <source>Release behind</source>
        <translation>Lâcher derrière</translation>
    </message>
    <message>
        <source>Rocks and ends</source>
        <translation>Pierres et mènes</translation>
    </message>
    <message>
        <source>Rule 3.1.1.1 gives no size. About a sheet of paper, inferred from a maker&apos;s test.</source>
        <translation>La règle 3.1.1.1 ne donne pas de valeur. Environ l’épaisseur d’une feuille de papier, d’après le test d’un fabricant.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Rulings cite the 2024 tournament code. Switch this off for a game that it does not cover.</source>
        <translation>Les décisions citent le règlement de tournoi de 2024. Désactivez cette option pour un jeu qu’il ne couvre pas.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>Sets the crown, sway, lean and warp together. A well-set plank is slightly concave.</source>
        <translation>Fixe à la fois le bombé, la cambrure, le dévers et le vrillage. Une piste bien réglée est légèrement concave.</translation>
    </message>
    <message>
        <source>Sets the friction. On fast wax a weight needs a gentler push, and drifts more.</source>
        <translation>Fixe le frottement. Sur une cire rapide, le palet demande une poussée plus douce et dérive davantage.</translation>
    </message>
    <message>
        <source>Shoot First</source>
        <translation>Tirer en premier</translation>
    </message>
    <message>
        <source>Shoot Last (the Hammer)</source>
        <translation>Tirer en dernier (marteau)</translation>
    </message>
    <message>
        <source>Shooter&apos;s points less the opponent&apos;s</source>
        <translation>Points du tireur moins ceux de l’adversaire</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Trop court</translation>
    </message>
    <message>
        <source>Short (nearer)</source>
        <translation>Courte (proche)</translation>
    </message>
    <message>
        <source>Short of the centre line by {margin}: it is taken off.</source>
        <translation>Il manque {margin} pour passer la ligne médiane&#xa0;: la pièce est retirée.</translation>
    </message>
    <message>
        <source>Short of the foul line by {margin}: it is taken off.</source>
        <translation>Il manque {margin} pour passer la ligne de faute&#xa0;: la pièce est retirée.</translation>
    </message>
    <message>
        <source>Shot clock</source>
        <translation>Chrono de tir</translation>
    </message>
    <message>
        <source>Shots that bank</source>
        <translation>Tirs par la bande</translation>
    </message>
    <message>
        <source>Shots that hang</source>
        <translation>Tirs en surplomb</translation>
    </message>
    <message>
        <source>Shots that knock off</source>
        <translation>Tirs avec éjection</translation>
    </message>
    <message>
        <source>Shots that stop for points</source>
        <translation>Tirs en zone de points</translation>
    </message>
    <message>
        <source>Side cushions</source>
        <translation>Bandes latérales</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Speed to reach the end</source>
        <translation>Vitesse jusqu’au bout</translation>
    </message>
    <message>
        <source>Spin limit</source>
        <translation>Limite d’effet</translation>
    </message>
    <message>
        <source>Stops, worth {value}</source>
        <translation>S’arrête, vaut {value}</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Direct</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Surface</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Cambrure</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Table shuffleboard</source>
        <translation>Shuffleboard de table</translation>
    </message>
    <message>
        <source>Table size</source>
        <translation>Taille de la table</translation>
    </message>
    <message>
        <source>Target score</source>
        <translation>Score à atteindre</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Termes</translation>
    </message>
    <message>
        <source>That call cannot be made now.</source>
        <translation>Cette décision n’est pas possible pour le moment.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Ce n’est pas possible pour le moment.</translation>
    </message>
    <message>
        <source>The 2024 tournament code has no such rule.</source>
        <translation>Le règlement de tournoi de 2024 n’a pas de telle règle.</translation>
    </message>
    <message>
        <source>The Corner Shuffleboard Players&apos; rules.</source>
        <translation>Les règles des Corner Shuffleboard Players.</translation>
    </message>
    <message>
        <source>The Shuffleboard Federation and McClure Tables; widths chosen within their 16 to 20 in.</source>
        <translation>The Shuffleboard Federation et McClure Tables&#xa0;; largeurs choisies dans leur plage de 16 à 20 in.</translation>
    </message>
    <message>
        <source>The Shuffleboard Federation&apos;s rules of Knock-Off.</source>
        <translation>Les règles du Knock-Off selon The Shuffleboard Federation.</translation>
    </message>
    <message>
        <source>The coefficient of sliding friction between a weight and the waxed plank.</source>
        <translation>Le coefficient de frottement de glissement entre un palet et la piste cirée.</translation>
    </message>
    <message>
        <source>The cushion&apos;s grip, which slows a weight along it and sets it spinning.</source>
        <translation>L’adhérence de la bande, qui freine le palet le long de celle-ci et le fait tourner.</translation>
    </message>
    <message>
        <source>The distance of the 1-line from each end, on a plank that has one.</source>
        <translation>La distance entre la ligne du 1 et chaque bout, si la piste en a une.</translation>
    </message>
    <message>
        <source>The distance of the 2-line from each end.</source>
        <translation>La distance entre la ligne des 2 et chaque bout.</translation>
    </message>
    <message>
        <source>The distance of the 3-line from each end.</source>
        <translation>La distance entre la ligne des 3 et chaque bout.</translation>
    </message>
    <message>
        <source>The distance of the 4-line from each end, on a plank that has one.</source>
        <translation>La distance entre la ligne des 4 et chaque bout, si la piste en a une.</translation>
    </message>
    <message>
        <source>The distance of the foul lines from the ends. If that would leave under 8 in between them, they sit 72/248 of the plank&apos;s length from the ends instead.</source>
        <translation>La distance entre les lignes de faute et les bouts. S’il restait moins de 8 in entre elles, elles seraient placées à 72/248 de la longueur de la piste depuis chaque bout.</translation>
    </message>
    <message>
        <source>The hammer&apos;s worth, in points a frame</source>
        <translation>Valeur du marteau, en points par manche</translation>
    </message>
    <message>
        <source>The hammer&apos;s worth, in points an end</source>
        <translation>Valeur du marteau, en points par mène</translation>
    </message>
    <message>
        <source>The height of the middle over the edges. Below zero, weights gather to the middle.</source>
        <translation>La hauteur du milieu par rapport aux bords. Sous zéro, les palets se regroupent au milieu.</translation>
    </message>
    <message>
        <source>The height of the right edge over the left. Above zero, weights drift to the left.</source>
        <translation>La hauteur du bord droit par rapport au gauche. Au-dessus de zéro, les palets dérivent vers la gauche.</translation>
    </message>
    <message>
        <source>The height of the two ends over the middle. High ends slow a weight as it arrives.</source>
        <translation>La hauteur des deux bouts par rapport au milieu. Des bouts relevés freinent le palet à l’arrivée.</translation>
    </message>
    <message>
        <source>The higher total after so many frames wins, and a tie plays another. At 0 the target score decides.</source>
        <translation>Le total le plus haut après ce nombre de manches gagne&#xa0;; à égalité, on en joue une autre. À 0, le score à atteindre décide.</translation>
    </message>
    <message>
        <source>The lag is level, and is shot again.</source>
        <translation>Égalité au tir d’approche&#xa0;: on recommence.</translation>
    </message>
    <message>
        <source>The lead that the winner must have. Set 2 for “win by two”.</source>
        <translation>L’avance que doit avoir le vainqueur. Mettez 2 pour «&#xa0;deux points d’écart&#xa0;».</translation>
    </message>
    <message>
        <source>The length of the playing surface, without the cradle around it.</source>
        <translation>La longueur de la surface de jeu, sans le caisson qui l’entoure.</translation>
    </message>
    <message>
        <source>The length that shops quote. Sets the plank&apos;s length and width, and the weights&apos; size.</source>
        <translation>La longueur annoncée par les vendeurs. Fixe la longueur et la largeur de la piste, et la taille des palets.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>Le match est terminé.</translation>
    </message>
    <message>
        <source>The middle of the 310 to 355 g that rule 3.3 allows.</source>
        <translation>Le milieu de la plage de 310 à 355 g qu’autorise la règle 3.3.</translation>
    </message>
    <message>
        <source>The most spin that a weight may be given, either way.</source>
        <translation>L’effet maximal qu’on peut donner à un palet, dans un sens ou dans l’autre.</translation>
    </message>
    <message>
        <source>The near 1-line</source>
        <translation>La ligne du 1 proche</translation>
    </message>
    <message>
        <source>The near foul line</source>
        <translation>La ligne de faute proche</translation>
    </message>
    <message>
        <source>The plank is so steep for this wax that weights will barely rest at its edges.</source>
        <translation>La piste est si pentue pour cette cire que les palets tiendront à peine sur les bords.</translation>
    </message>
    <message>
        <source>The rulebook&apos;s target: 2018 code, rule 5.1. The 2024 code fixes none.</source>
        <translation>L’objectif officiel&#xa0;: règlement de 2018, règle 5.1. Celui de 2024 n’en fixe aucun.</translation>
    </message>
    <message>
        <source>The score that wins. It is tested at the end of each frame.</source>
        <translation>Le score qui fait gagner. Il est vérifié à la fin de chaque manche.</translation>
    </message>
    <message>
        <source>The share of its speed towards a cushion with which a weight comes away.</source>
        <translation>La part de sa vitesse vers la bande qu’un palet conserve au rebond.</translation>
    </message>
    <message>
        <source>The share of their closing speed with which two weights part.</source>
        <translation>La part de leur vitesse d’approche avec laquelle deux palets se séparent.</translation>
    </message>
    <message>
        <source>The side that did not score</source>
        <translation>Le camp qui n’a pas marqué</translation>
    </message>
    <message>
        <source>The side that scored</source>
        <translation>Le camp qui a marqué</translation>
    </message>
    <message>
        <source>The sides share the plank shot by shot, or each has it alone and is scored alone.</source>
        <translation>Soit les camps se partagent la piste tir après tir, soit chacun l’a pour lui seul et ses points sont comptés à part.</translation>
    </message>
    <message>
        <source>The width of the playing surface, without the gutters.</source>
        <translation>La largeur de la surface de jeu, sans les rigoles.</translation>
    </message>
    <message>
        <source>There is no shot to call lost.</source>
        <translation>Il n’y a aucun tir à déclarer perdu.</translation>
    </message>
    <message>
        <source>They come off at once. The shot stands, and a score never goes below zero.</source>
        <translation>Ils sont retirés aussitôt. Le tir reste valable, et le score ne descend jamais sous zéro.</translation>
    </message>
    <message>
        <source>Those ahead of every opposing weight</source>
        <translation>Ceux qui devancent tous les adverses</translation>
    </message>
    <message>
        <source>Three lags have settled nothing, so there is a toss. {name} wins it.</source>
        <translation>Trois approches n’ont rien décidé, on tire donc à pile ou face. {name} gagne.</translation>
    </message>
    <message>
        <source>Tie margin</source>
        <translation>Marge d’égalité</translation>
    </message>
    <message>
        <source>Tied weights cancel, and the next score</source>
        <translation>Ils s’annulent, les suivants marquent</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Palets ex æquo</translation>
    </message>
    <message>
        <source>Time for a shot</source>
        <translation>Temps par tir</translation>
    </message>
    <message>
        <source>Time of that slide</source>
        <translation>Durée de ce tir</translation>
    </message>
    <message>
        <source>Time until all is still</source>
        <translation>Temps jusqu’à l’arrêt complet</translation>
    </message>
    <message>
        <source>Too much spin: penalty</source>
        <translation>Trop d’effet&#xa0;: pénalité</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>Ordre de jeu</translation>
    </message>
    <message>
        <source>Two rocks are level, {margin} apart, and cancel each other.</source>
        <translation>Deux pierres sont à égalité, à {margin} près, et s’annulent.</translation>
    </message>
    <message>
        <source>Two weights are level, {margin} apart, and cancel each other.</source>
        <translation>Deux palets sont à égalité, à {margin} près, et s’annulent.</translation>
    </message>
    <message>
        <source>Value of the shot</source>
        <translation>Valeur du tir</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Vrillage</translation>
    </message>
    <message>
        <source>Warped</source>
        <translation>Vrillée</translation>
    </message>
    <message>
        <source>Wax</source>
        <translation>Cire</translation>
    </message>
    <message>
        <source>Weight restitution</source>
        <translation>Restitution des palets</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Palets</translation>
    </message>
    <message>
        <source>Weights a side</source>
        <translation>Palets par camp</translation>
    </message>
    <message>
        <source>Weights and frames</source>
        <translation>Palets et manches</translation>
    </message>
    <message>
        <source>Weights can be placed by hand only in practice.</source>
        <translation>Les palets ne se placent à la main qu’à l’entraînement.</translation>
    </message>
    <message>
        <source>Weights that score</source>
        <translation>Palets qui marquent</translation>
    </message>
    <message>
        <source>What happens when two opposing weights are equally deep. Neither of the two scores.</source>
        <translation>Ce qui se passe quand deux palets adverses sont à la même hauteur. Aucun des deux ne marque.</translation>
    </message>
    <message>
        <source>What the referee calls the pieces, and a round of play.</source>
        <translation>Le nom que l’arbitre donne aux pièces et à un tour de jeu.</translation>
    </message>
    <message>
        <source>While all weights are alike, their mass changes momentum and energy, but not their paths.</source>
        <translation>Tant que tous les palets sont identiques, leur masse change la quantité de mouvement et l’énergie, mais pas leurs trajectoires.</translation>
    </message>
    <message>
        <source>Who shoots first in the next frame; the other side has the hammer. Where the score decides, the hammer changes sides after a blank frame.</source>
        <translation>Qui tire en premier dans la manche suivante&#xa0;; l’autre camp a le marteau. Quand cela dépend du score, le marteau change de camp après une manche nulle.</translation>
    </message>
    <message>
        <source>Who shoots last in the first frame. In a lag, the deeper of one shot each chooses.</source>
        <translation>Qui tire en dernier dans la première manche. Au tir d’approche, chacun tire une fois et le plus avancé choisit.</translation>
    </message>
    <message>
        <source>Win by</source>
        <translation>Écart requis</translation>
    </message>
    <message>
        <source>With no bank, all that it moved is put back.</source>
        <translation>Faute de bande, tout ce que le tir a déplacé est remis en place.</translation>
    </message>
    <message>
        <source>Without a 1-line, the 1-band starts at the foul line.</source>
        <translation>Sans ligne du 1, la zone 1 commence à la ligne de faute.</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Vocabulaire</translation>
    </message>
    <message>
        <source>a bank needs cushions, and cushions.fitted is off</source>
        <translation>il faut des bandes pour jouer par la bande, et l’option cushions.fitted est désactivée</translation>
    </message>
    <message>
        <source>a match of a fixed number of frames has no target. Set rules.frames to 0</source>
        <translation>un match à nombre de manches fixe n’a pas de score à atteindre. Mettez rules.frames à 0</translation>
    </message>
    <message>
        <source>from the other end</source>
        <translation>depuis l’autre bout</translation>
    </message>
    <message>
        <source>match.in_hand is {red} for red and {blue} for blue, which cannot be. A side has {each} weights in all, they are shot in turn, and {hammer} must still have the last</source>
        <translation>match.in_hand vaut {red} pour rouge et {blue} pour bleu, ce qui est impossible. Un camp a {each} palets en tout, ils sont joués à tour de rôle, et {hammer} doit encore avoir le dernier</translation>
    </message>
    <message>
        <source>must be at least {least}, or 0 for the same as weights.mass</source>
        <translation>doit valoir au moins {least}, ou 0 pour la même valeur que weights.mass</translation>
    </message>
    <message>
        <source>must be less than half of table.length, which is {half}</source>
        <translation>doit rester sous la moitié de table.length, soit {half}</translation>
    </message>
    <message>
        <source>must be less than rules.target, {target}</source>
        <translation>doit rester sous rules.target, {target}</translation>
    </message>
    <message>
        <source>no bank</source>
        <translation>sans bande</translation>
    </message>
    <message>
        <source>no weight is worth more than {best}, so nobody could score</source>
        <translation>aucun palet ne vaut plus de {best}&#xa0;: personne ne pourrait marquer</translation>
    </message>
    <message>
        <source>nothing could rest on that plank: its steepest slope, {slope}, must be below surface.friction, {friction}</source>
        <translation>rien ne tiendrait sur cette piste&#xa0;: sa plus forte pente, {slope}, doit être inférieure à surface.friction, {friction}</translation>
    </message>
    <message>
        <source>regime is {value}, but must be a shuffleboard regime from load_regime</source>
        <translation>regime vaut {value}, mais doit être une formule de shuffleboard issue de load_regime</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>hors jeu</translation>
    </message>
    <message>
        <source>short</source>
        <translation>court</translation>
    </message>
    <message>
        <source>shot is missing. A sweep needs a shot to measure</source>
        <translation>il manque shot. Un balayage a besoin d’un tir à mesurer</translation>
    </message>
    <message>
        <source>sides is {value}, but must list &quot;red&quot; or &quot;blue&quot; for each weight and then the shot, to tell their masses</source>
        <translation>sides vaut {value}, mais doit indiquer &quot;red&quot; ou &quot;blue&quot; pour chaque palet puis pour le tir, afin de connaître leurs masses</translation>
    </message>
    <message>
        <source>some weight must be worth a point</source>
        <translation>il faut qu’un palet puisse valoir un point</translation>
    </message>
    <message>
        <source>table.has_one_line is off</source>
        <translation>l’option table.has_one_line est désactivée</translation>
    </message>
    <message>
        <source>that leaves no room to shoot: it must be at least two weights wide, {least}</source>
        <translation>cela ne laisse pas la place de tirer&#xa0;: il faut au moins la largeur de deux palets, {least}</translation>
    </message>
    <message>
        <source>the decider</source>
        <translation>la décisive</translation>
    </message>
    <message>
        <source>the lines would be out of order: it must be less than {other}, {limit}</source>
        <translation>les lignes seraient dans le désordre&#xa0;: la valeur doit être inférieure à {other}, {limit}</translation>
    </message>
    <message>
        <source>the lines would be out of order: on this plank the foul lines are {limit} from the ends</source>
        <translation>les lignes seraient dans le désordre&#xa0;: sur cette piste, les lignes de faute sont à {limit} des bouts</translation>
    </message>
    <message>
        <source>to beat</source>
        <translation>à battre</translation>
    </message>
    <message>
        <source>to exactly {target}</source>
        <translation>en {target} pile</translation>
    </message>
    <message>
        <source>to {target}</source>
        <translation>en {target}&#xa0;pt</translation>
    </message>
    <message numerus="yes">
        <source>weights has %n entries, but a position may have at most {most}</source>
        <comment>weights has %n entry, but a position may have at most {most}</comment>
        <translation>
            <numerusform>weights a %n élément, mais une position en admet au plus {most}</numerusform>
            <numerusform>weights a %n éléments, mais une position en admet au plus {most}</numerusform>
        </translation>
    </message>
    <message>
        <source>weights has more of one side than the {each} that a side has in a match</source>
        <translation>weights contient plus de palets d’un camp que les {each} qu’il a dans un match</translation>
    </message>
    <message>
        <source>weights is {value}, but must be a list of objects with a side, x and y</source>
        <translation>weights vaut {value}, mais doit être une liste d’objets avec side, x et y</translation>
    </message>
    <message>
        <source>win by {lead}</source>
        <translation>{lead}&#xa0;pt d’écart</translation>
    </message>
    <message>
        <source>{feet} ft</source>
        <translation>{feet} pieds</translation>
    </message>
    <message>
        <source>{frames} ends</source>
        <translation>{frames} mènes</translation>
    </message>
    <message>
        <source>{frames} frames</source>
        <translation>{frames} manches</translation>
    </message>
    <message>
        <source>{frame}, shot {shot}</source>
        <translation>{frame}, tir {shot}</translation>
    </message>
    <message>
        <source>{key} is {value}, but {reason}</source>
        <translation>{key} vaut {value}, mais {reason}</translation>
    </message>
    <message numerus="yes">
        <source>{key} must be an array of numbers with %n columns</source>
        <comment>{key} must be an array of numbers with %n column</comment>
        <translation>
            <numerusform>{key} doit être un tableau de nombres à %n colonne</numerusform>
            <numerusform>{key} doit être un tableau de nombres à %n colonnes</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} overlaps a cushion by {depth}. It may touch it, but no more</source>
        <translation>{key} empiète de {depth} sur une bande. Il peut la toucher, sans plus</translation>
    </message>
    <message>
        <source>{key} overlaps {other} by {depth}. Centres must be at least {diameter} apart</source>
        <translation>{key} empiète de {depth} sur {other}. Les centres doivent être distants d’au moins {diameter}</translation>
    </message>
    <message>
        <source>{margin} short of hanging</source>
        <translation>À {margin} du surplomb</translation>
    </message>
    <message>
        <source>{name} blasts at an empty plank, above {limit}. Points off: {points}.</source>
        <translation>{name} tire violemment sur une piste vide, à plus de {limit}. Pénalité&#xa0;: {points}&#xa0;pt.</translation>
    </message>
    <message>
        <source>{name} chooses: the last shot, or the first?</source>
        <translation>{name} choisit&#xa0;: tirer en dernier ou en premier&#xa0;?</translation>
    </message>
    <message>
        <source>{name} counts {points}</source>
        <translation>{name} marque {points}&#xa0;pt</translation>
    </message>
    <message>
        <source>{name} counts {points}, which overshoots the finish and scores nothing.</source>
        <translation>{name} totalise {points}&#xa0;pt, dépasse l’objectif et ne marque donc rien.</translation>
    </message>
    <message>
        <source>{name} has {count} knocked off.</source>
        <translation>{name} se fait éjecter {count} pièces.</translation>
    </message>
    <message>
        <source>{name} is at this end</source>
        <translation>{name} est à ce bout</translation>
    </message>
    <message>
        <source>{name} is to shoot.</source>
        <translation>C’est à {name} de tirer.</translation>
    </message>
    <message>
        <source>{name} released past the line: the shot is lost, and all is put back.</source>
        <translation>{name} a lâché après la ligne&#xa0;: le tir est perdu, et tout est remis en place.</translation>
    </message>
    <message>
        <source>{name} scores {points}, which makes it {red}–{blue}.</source>
        <translation>{name} marque {points}&#xa0;pt, ce qui fait {red}–{blue}.</translation>
    </message>
    <message>
        <source>{name} scores {points}.</source>
        <translation>{name} marque {points}&#xa0;pt.</translation>
    </message>
    <message>
        <source>{name} shoots at {speed}, {stray} faster than meant.</source>
        <translation>{name} tire à {speed}, soit {stray} de plus que voulu.</translation>
    </message>
    <message>
        <source>{name} shoots at {speed}, {stray} slower than meant.</source>
        <translation>{name} tire à {speed}, soit {stray} de moins que voulu.</translation>
    </message>
    <message>
        <source>{name} shoots at {speed}.</source>
        <translation>{name} tire à {speed}.</translation>
    </message>
    <message>
        <source>{name} takes longer than {limit}. Points off: {points}.</source>
        <translation>{name} met plus de {limit} à tirer. Pénalité&#xa0;: {points}&#xa0;pt.</translation>
    </message>
    <message>
        <source>{name} to shoot</source>
        <translation>{name} au tir</translation>
    </message>
    <message>
        <source>{name} to shoot from this position.</source>
        <translation>À {name} de jouer depuis cette position.</translation>
    </message>
    <message>
        <source>{name} uses more spin than {limit}. Points off: {points}.</source>
        <translation>{name} donne plus de {limit} d’effet. Pénalité&#xa0;: {points}&#xa0;pt.</translation>
    </message>
    <message>
        <source>{name} wins the lag.</source>
        <translation>{name} gagne le tir d’approche.</translation>
    </message>
    <message>
        <source>{name} wins the toss.</source>
        <translation>{name} gagne à pile ou face.</translation>
    </message>
    <message>
        <source>{name} would score {points}</source>
        <translation>{name} marquerait {points}&#xa0;pt</translation>
    </message>
    <message>
        <source>{name}&apos;s hanger was struck, and is no longer protected.</source>
        <translation>{name} perd la protection de son surplomb, qui a été touché.</translation>
    </message>
    <message>
        <source>{name}&apos;s rock is knocked off.</source>
        <translation>{name} se fait éjecter une pierre.</translation>
    </message>
    <message>
        <source>{name}&apos;s rock is not in play under the new settings, and is taken off.</source>
        <translation>{name} perd une pierre, qui n’est plus en jeu avec les nouveaux réglages.</translation>
    </message>
    <message>
        <source>{name}&apos;s shot falls into the gutter.</source>
        <translation>{name} envoie son tir dans la rigole.</translation>
    </message>
    <message>
        <source>{name}&apos;s shot stops in play, worth {value}.</source>
        <translation>{name} place son tir en jeu&#xa0;: il vaut {value}.</translation>
    </message>
    <message>
        <source>{name}&apos;s shot stops on a line, so it is worth {value}.</source>
        <translation>{name} place son tir sur une ligne&#xa0;: il vaut donc {value}.</translation>
    </message>
    <message>
        <source>{name}&apos;s weight is knocked off.</source>
        <translation>{name} se fait éjecter un palet.</translation>
    </message>
    <message>
        <source>{name}&apos;s weight is not in play under the new settings, and is taken off.</source>
        <translation>{name} perd un palet, qui n’est plus en jeu avec les nouveaux réglages.</translation>
    </message>
    <message>
        <source>{one}; {other}</source>
        <translation>{one}&#xa0;; {other}</translation>
    </message>
    <message>
        <source>{side} {number}</source>
        <translation>{side} {number}</translation>
    </message>
    <message>
        <source>{wins}, {won} to {lost}</source>
        <translation>{wins} {won} à {lost}</translation>
    </message>
    <message>
        <source>{wins}, {won} to {lost}.</source>
        <translation>{wins} {won} à {lost}.</translation>
    </message>
</context>
<context>
    <name>ShuffleboardHelp</name>
    <message>
        <source>A well-set plank is concave by about a sheet of paper, so weights drift towards the middle, and more so on fast wax.</source>
        <translation>Une piste bien réglée est creuse d’environ l’épaisseur d’une feuille de papier&#xa0;: les palets dérivent donc vers le milieu, surtout sur une cire rapide.</translation>
    </message>
    <message>
        <source>About table shuffleboard</source>
        <translation>À propos du shuffleboard de table</translation>
    </message>
    <message>
        <source>Contacts and edges</source>
        <translation>Contacts et bords</translation>
    </message>
    <message>
        <source>Friction slows a weight at a steady rate, so twice the speed slides four times as far. Faster wax means less friction.</source>
        <translation>Le frottement ralentit le palet de façon constante&#xa0;: lancé deux fois plus vite, il va quatre fois plus loin. Plus la cire est rapide, moins il y a de frottement.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>In Knock-Off the referee cites the tournament code of 2024: the frame (6.3), the delivery (9.19), weights in play (9.33), short weights (6.4.3), values (6.8.1), hangers (9.17), who scores (6.8), a dead heat (7.1.1.1), the hammer (9.15), the shot clock (6.4.2), blasting (6.4.6) and spin (6.4.7). That code fixes no target: 15 is from the code of 2018 (5.1).</source>
        <translation>Au Knock-Off, l’arbitre cite le règlement de tournoi de 2024&#xa0;: la manche (6.3), le lâcher (9.19), les palets en jeu (9.33), les palets trop courts (6.4.3), les valeurs (6.8.1), les surplombs (9.17), qui marque (6.8), les ex æquo (7.1.1.1), le marteau (9.15), le chrono de tir (6.4.2), les tirs violents (6.4.6) et l’effet (6.4.7). Ce règlement ne fixe pas de score à atteindre&#xa0;: 15 vient de celui de 2018 (5.1).</translation>
    </message>
    <message>
        <source>It descends from the shovelboard of Tudor England: a folk game that nobody owns.</source>
        <translation>Il descend du shovelboard de l’Angleterre des Tudors&#xa0;: un jeu populaire qui n’appartient à personne.</translation>
    </message>
    <message>
        <source>Knock-Off is the tournament game. In Corner every shot must bank off a cushion. The others are house games, whose rules differ from place to place. You can write your own in the regime dock.</source>
        <translation>Le Knock-Off est le jeu de tournoi. Au Corner, chaque tir doit passer par la bande. Les autres sont des jeux maison, dont les règles varient d’un endroit à l’autre. Vous pouvez créer le vôtre dans le panneau Formule.</translation>
    </message>
    <message>
        <source>Leave your weights nearer the far end than any of your opponent&apos;s, without falling off. You may knock theirs off, or leave one of yours short as a guard. The last shot of a frame, the hammer, is an advantage, since nobody can answer it.</source>
        <translation>Placez vos palets plus près du bout que tous ceux de l’adversaire, sans les faire tomber. Vous pouvez éjecter les siens, ou laisser un des vôtres en retrait pour faire barrage. Le dernier tir d’une manche, le marteau, est un avantage, car personne ne peut y répondre.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Nobody publishes the friction of wax or the bounce of weights, so qtboard chose them. The concavity is inferred from a maker&apos;s test with paper. The wax is even and never wears, and weights do not rock or jump. Officials and foot faults are not modelled.</source>
        <translation>Personne ne publie le frottement de la cire ni le rebond des palets&#xa0;: qtboard les a donc choisis. La concavité est déduite du test à la feuille de papier d’un fabricant. La cire est uniforme et ne s’use pas, et les palets n’oscillent ni ne sautent. Les officiels et les fautes de pied ne sont pas modélisés.</translation>
    </message>
    <message>
        <source>Physics of the plank</source>
        <translation>Physique de la piste</translation>
    </message>
    <message>
        <source>Rule numbers</source>
        <translation>Numéros des règles</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>La glisse</translation>
    </message>
    <message>
        <source>Sliding and spin share the same friction, and end together. Spin makes a weight run slightly further. It does not curl it.</source>
        <translation>Le glissement et la rotation se partagent le même frottement, et cessent ensemble. L’effet fait aller le palet un peu plus loin, sans courber sa trajectoire.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>Les jeux</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Le principe</translation>
    </message>
    <message>
        <source>The plank&apos;s shape</source>
        <translation>La forme de la piste</translation>
    </message>
    <message>
        <source>This is the table game: you slide metal weights by hand down a waxed plank. The game that dictionaries call shuffleboard, played with cues on a deck or a court, is a different one, and is not here.</source>
        <translation>Il s’agit du jeu de table&#xa0;: on fait glisser à la main des palets de métal sur une piste cirée. Le shuffleboard des dictionnaires, qui se joue avec des cannes sur un pont de bateau ou un terrain, est un autre jeu, absent ici.</translation>
    </message>
    <message>
        <source>Weights bounce off each other with some loss, and pass on no spin. A weight falls the instant its centre leaves the plank, so it can hang over by just under half its width.</source>
        <translation>Les palets rebondissent l’un sur l’autre avec une certaine perte, sans se transmettre d’effet. Un palet tombe dès que son centre quitte la piste&#xa0;: il peut donc dépasser d’un peu moins de la moitié de sa largeur.</translation>
    </message>
    <message>
        <source>Which shuffleboard?</source>
        <translation>Quel shuffleboard&#xa0;?</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>&amp;Carry On</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>&amp;Drills…</source>
        <translation>&amp;Exercices…</translation>
    </message>
    <message>
        <source>&amp;League Night…</source>
        <translation>Soirée de &amp;ligue…</translation>
    </message>
    <message>
        <source>&amp;More Games and Players…</source>
        <translation>&amp;Plus de jeux et de joueurs…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Air Hockey</source>
        <translation>Air hockey</translation>
    </message>
    <message>
        <source>Bank every shot off a cushion. A weight over a corner scores 5.</source>
        <translation>Jouez chaque tir par la bande. Un palet qui dépasse d’un coin vaut 5.</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Corner</translation>
    </message>
    <message>
        <source>Guard your goal and strike the puck. The first to seven wins.</source>
        <translation>Gardez votre but et frappez le palet. Le premier à sept gagne.</translation>
    </message>
    <message>
        <source>Knock-Off</source>
        <translation>Knock-Off</translation>
    </message>
    <message>
        <source>Pick a table</source>
        <translation>Choisissez une table</translation>
    </message>
    <message>
        <source>Slide your weights deepest, and knock your rival’s off the table.</source>
        <translation>Glissez vos palets au plus loin et éjectez ceux de l’adversaire.</translation>
    </message>
    <message>
        <source>You play red, against a novice computer.</source>
        <translation>Vous jouez les rouges, contre un ordinateur débutant.</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Figures of the match</source>
        <translation>Statistiques du match</translation>
    </message>
    <message>
        <source>Picture of the match</source>
        <translation>Image du match</translation>
    </message>
    <message>
        <source>Report of the match</source>
        <translation>Compte rendu du match</translation>
    </message>
</context>
<context>
    <name>StopwatchWizard</name>
    <message>
        <source>&amp;Save Regime…</source>
        <translation>&amp;Enregistrer la formule…</translation>
    </message>
    <message>
        <source>Measure with a Stopwatch</source>
        <translation>Mesurer au chronomètre</translation>
    </message>
</context>
<context>
    <name>StrokeMeter</name>
    <message>
        <source>Hard</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Doux</translation>
    </message>
</context>
<context>
    <name>SweepDialog</name>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Mesurer</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>Faire &amp;varier</translation>
    </message>
    <message>
        <source>A typical shot</source>
        <translation>Un tir type</translation>
    </message>
    <message>
        <source>For &amp;each</source>
        <translation>Pour c&amp;haque</translation>
    </message>
    <message>
        <source>Getting the physics ready…</source>
        <translation>Préparation de la physique…</translation>
    </message>
    <message>
        <source>Nothing to plot. {reason}.</source>
        <translation>Rien à tracer. {reason}.</translation>
    </message>
    <message>
        <source>One shot is played again and again, under the regime on the table, while a setting changes.</source>
        <translation>Le même tir est rejoué de nombreuses fois, avec la formule en cours, pendant qu’un réglage varie.</translation>
    </message>
    <message>
        <source>S&amp;hot</source>
        <translation>&amp;Tir</translation>
    </message>
    <message>
        <source>Save as &amp;CSV…</source>
        <translation>Enregistrer en &amp;CSV…</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>Enregistrer en &amp;PNG…</translation>
    </message>
    <message>
        <source>Sweep a Shot</source>
        <translation>Balayage d’un tir</translation>
    </message>
    <message>
        <source>The shot that is lined up</source>
        <translation>Le tir préparé</translation>
    </message>
</context>
<context>
    <name>SweepPlot</name>
    <message>
        <source>Plot of the sweep</source>
        <translation>Courbe du balayage</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Goal!</source>
        <translation>But&#xa0;!</translation>
    </message>
    <message>
        <source>The air gap and the holes are drawn oversize</source>
        <translation>Le film d’air et les trous sont agrandis</translation>
    </message>
</context>
<context>
    <name>TableArea</name>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
</context>
<context>
    <name>TableViews</name>
    <message>
        <source>The player&apos;s view</source>
        <translation>Vue du joueur</translation>
    </message>
    <message>
        <source>The scoring end</source>
        <translation>Côté points</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Toute la table</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>&amp;Faster</source>
        <translation>Plus &amp;vite</translation>
    </message>
    <message>
        <source>&amp;Play or Pause the Replay</source>
        <translation>&amp;Lecture ou pause du replay</translation>
    </message>
    <message>
        <source>Back to Li&amp;ve</source>
        <translation>Retour au dire&amp;ct</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Go to the &amp;Start</source>
        <translation>Aller au &amp;début</translation>
    </message>
    <message>
        <source>Next Event</source>
        <translation>Événement suivant</translation>
    </message>
    <message>
        <source>Next Shot or Rally</source>
        <translation>Tir ou échange suivant</translation>
    </message>
    <message>
        <source>Next Tick</source>
        <translation>Pas suivant</translation>
    </message>
    <message>
        <source>Off the table</source>
        <translation>Hors de la table</translation>
    </message>
    <message>
        <source>Play &amp;Backwards</source>
        <translation>Lire en &amp;arrière</translation>
    </message>
    <message>
        <source>Play starts</source>
        <translation>Début du jeu</translation>
    </message>
    <message>
        <source>Previous Event</source>
        <translation>Événement précédent</translation>
    </message>
    <message>
        <source>Previous Shot or Rally</source>
        <translation>Tir ou échange précédent</translation>
    </message>
    <message>
        <source>Previous Tick</source>
        <translation>Pas précédent</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Moins vite</translation>
    </message>
    <message>
        <source>Show This Shot or Rally &amp;Again</source>
        <translation>&amp;Revoir ce tir ou cet échange</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Match</source>
        <translation>Afficher &amp;tout le match</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Zoom &amp;In on the Timeline</source>
        <translation>&amp;Zoom avant sur la chronologie</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Z&amp;oom arrière</translation>
    </message>
</context>
<context>
    <name>TimelinePanel</name>
    <message>
        <source>Replay speed</source>
        <translation>Vitesse du replay</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>○ Live</source>
        <translation>○ Direct</translation>
    </message>
    <message>
        <source>● Live</source>
        <translation>● Direct</translation>
    </message>
</context>
<context>
    <name>TimelineSlider</name>
    <message>
        <source>Left and Right step by a tick, and with Shift by an event.</source>
        <translation>Gauche et Droite déplacent d’un pas, ou d’un événement avec Maj.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
</context>
<context>
    <name>TouchTool</name>
    <message>
        <source>No shot. Let go while the weight is still moving.</source>
        <translation>Pas de tir. Relâchez pendant que le palet bouge encore.</translation>
    </message>
</context>
<context>
    <name>TrackFitDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>&amp;Check the Columns</source>
        <translation>&amp;Vérifier les colonnes</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>A&amp;juster</translation>
    </message>
    <message>
        <source>&amp;Save Anyway</source>
        <translation>&amp;Enregistrer quand même</translation>
    </message>
    <message>
        <source>&amp;Save Regime…</source>
        <translation>&amp;Enregistrer la formule…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Fit to Tracks: {file}</source>
        <translation>Ajuster sur des trajectoires&#xa0;: {file}</translation>
    </message>
    <message>
        <source>Fitting “{name}” to the tracks…</source>
        <translation>Ajustement de «&#xa0;{name}&#xa0;» sur les trajectoires…</translation>
    </message>
    <message>
        <source>Progress of the fit</source>
        <translation>Progression de l’ajustement</translation>
    </message>
    <message>
        <source>This fit forecasts worse than the regime it began from. A column or a unit may be wrong.</source>
        <translation>Cet ajustement prédit moins bien que la formule de départ. Une colonne ou une unité est peut-être fausse.</translation>
    </message>
</context>
<context>
    <name>TrackImportPage</name>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Check what each column holds, and that the paths lie where they should.</source>
        <translation>Vérifiez ce que contient chaque colonne, et que les trajets sont à leur place.</translation>
    </message>
    <message>
        <source>Frames a &amp;second</source>
        <translation>Images par &amp;seconde</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>The file&apos;s first rows</source>
        <translation>Les premières lignes du fichier</translation>
    </message>
    <message>
        <source>The file&apos;s paths on the table</source>
        <translation>Les trajets du fichier sur la table</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Trajectoire</translation>
    </message>
    <message>
        <source>Unit of column {column}</source>
        <translation>Unité de la colonne {column}</translation>
    </message>
    <message>
        <source>What column {column} holds</source>
        <translation>Contenu de la colonne {column}</translation>
    </message>
    <message>
        <source>as it wraps</source>
        <translation>selon son bouclage</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>images</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
</context>
<context>
    <name>TurnBasedMode</name>
    <message>
        <source>Assiste&amp;d Shooting</source>
        <translation>Tir &amp;assisté</translation>
    </message>
    <message>
        <source>Click the far end to aim, and right-click for another route. Then push straight ahead and let go.</source>
        <translation>Cliquez au bout pour viser, clic droit pour un autre trajet. Puis poussez tout droit et relâchez.</translation>
    </message>
    <message>
        <source>Click the far end to aim, then pull the weight back and let go. Or use the arrows and Enter.</source>
        <translation>Cliquez au bout pour viser, puis reculez le palet et relâchez. Ou utilisez les flèches et Entrée.</translation>
    </message>
    <message>
        <source>Click the far end to aim. Then take the weight, push it and let go.</source>
        <translation>Cliquez au bout pour viser. Puis saisissez le palet, poussez-le et relâchez.</translation>
    </message>
    <message>
        <source>Fit &amp;Touch to My Mouse</source>
        <translation>Adapter le &amp;Toucher à ma souris</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pause.</translation>
    </message>
    <message>
        <source>Practice. Drag the weights anywhere, or off the plank to remove them.</source>
        <translation>Entraînement. Déplacez les palets où vous voulez, ou hors de la piste pour les retirer.</translation>
    </message>
    <message>
        <source>Practice. The shot starts outside the lane, so it is lined up from the nearest place.</source>
        <translation>Entraînement. Le tir part hors de la zone de lancer&#xa0;: il est donc préparé depuis le point le plus proche.</translation>
    </message>
    <message>
        <source>Space skips ahead.</source>
        <translation>Espace passe à la suite.</translation>
    </message>
    <message>
        <source>Take the weight, push it and let go. These strokes do not count.</source>
        <translation>Saisissez le palet, poussez-le et relâchez. Ces gestes ne comptent pas.</translation>
    </message>
    <message>
        <source>This table is short, so push much more gently than in the warm-up.</source>
        <translation>Cette table est courte&#xa0;: poussez bien plus doucement qu’à l’échauffement.</translation>
    </message>
    <message>
        <source>You play the computer.</source>
        <translation>Vous jouez contre l’ordinateur.</translation>
    </message>
    <message>
        <source>You take turns at this computer.</source>
        <translation>Vous jouez à tour de rôle sur cet ordinateur.</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} réfléchit…</translation>
    </message>
</context>
<context>
    <name>Variations</name>
    <message>
        <source>Main line</source>
        <translation>Ligne principale</translation>
    </message>
    <message>
        <source>The only line of a match cannot be deleted.</source>
        <translation>Impossible de supprimer la seule ligne d’un match.</translation>
    </message>
    <message>
        <source>There is no shot to take back.</source>
        <translation>Il n’y a aucun tir à annuler.</translation>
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
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Delete the Line…</source>
        <translation>&amp;Supprimer la ligne…</translation>
    </message>
    <message>
        <source>&amp;Name of this line:</source>
        <translation>&amp;Nom de cette ligne&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Rename the Line…</source>
        <translation>R&amp;enommer la ligne…</translation>
    </message>
    <message>
        <source>&amp;Take Back the Shot or Rally</source>
        <translation>Ann&amp;uler le tir ou l’échange</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Delete “{name}”? The play and the notes that no other line has will be gone.</source>
        <translation>Supprimer «&#xa0;{name}&#xa0;»&#xa0;? Le jeu et les notes propres à cette ligne seront perdus.</translation>
    </message>
    <message>
        <source>Make It the &amp;Main Line</source>
        <translation>En faire la ligne &amp;principale</translation>
    </message>
    <message>
        <source>Next Line</source>
        <translation>Ligne suivante</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>&amp;Jouer à partir d’ici</translation>
    </message>
    <message>
        <source>Previous Line</source>
        <translation>Ligne précédente</translation>
    </message>
    <message>
        <source>Rename the Line</source>
        <translation>Renommer la ligne</translation>
    </message>
    <message>
        <source>Taken back. What was played is kept as a variation.</source>
        <translation>Annulé. Ce qui a été joué est conservé comme variante.</translation>
    </message>
    <message>
        <source>“{name}” goes another way here</source>
        <translation>«&#xa0;{name}&#xa0;» bifurque ici</translation>
    </message>
</context>
<context>
    <name>VariationsPanel</name>
    <message>
        <source>Branch</source>
        <translation>Bifurquer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Depuis</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Lines and notes</source>
        <translation>Lignes et notes</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>Promouvoir</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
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
        <translation>une position diffère de {gap}</translation>
    </message>
    <message>
        <source>a velocity, spin or angle differs</source>
        <translation>une vitesse, un effet ou un angle diffère</translation>
    </message>
    <message>
        <source>it does not start from where the match stood</source>
        <translation>le point de départ n’est pas celui où en était le match</translation>
    </message>
    <message>
        <source>its times differ</source>
        <translation>les temps diffèrent</translation>
    </message>
    <message>
        <source>other bodies are on the table</source>
        <translation>d’autres pièces sont sur la table</translation>
    </message>
    <message>
        <source>the events differ</source>
        <translation>les événements diffèrent</translation>
    </message>
    <message>
        <source>the recorded command is refused: {reason}</source>
        <translation>la commande enregistrée est refusée&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>the score, the referee&apos;s state or the regime differs</source>
        <translation>le score, l’état de l’arbitre ou la formule diffère</translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>Aim</source>
        <translation>Visée</translation>
    </message>
    <message>
        <source>Both fall.</source>
        <translation>Les deux tombent.</translation>
    </message>
    <message>
        <source>It ends {along}, and {across}.</source>
        <translation>Le tir finit {along} et {across}.</translation>
    </message>
    <message>
        <source>It meets {name}&apos;s mallet after {time}, at {speed}.</source>
        <translation>Il rencontre le maillet tenu par {name} après {time}, à {speed}.</translation>
    </message>
    <message>
        <source>It runs for {time}.</source>
        <translation>Il glisse pendant {time}.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>They end {gap} apart.</source>
        <translation>Ils finissent à {gap} l’un de l’autre.</translation>
    </message>
    <message>
        <source>{length} further</source>
        <translation>{length} plus loin</translation>
    </message>
    <message>
        <source>{length} shorter</source>
        <translation>{length} moins loin</translation>
    </message>
    <message>
        <source>{length} to the left</source>
        <translation>{length} plus à gauche</translation>
    </message>
    <message>
        <source>{length} to the right</source>
        <translation>{length} plus à droite</translation>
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
        <translation>Tel que joué&#xa0;: {value}</translation>
    </message>
</context>
<context>
    <name>WhatIfPanel</name>
    <message>
        <source>&amp;What If…</source>
        <translation>&amp;Et si…</translation>
    </message>
    <message>
        <source>A puck&apos;s changed flight was not struck by any mallet, so it cannot be played on from</source>
        <translation>La course modifiée du palet ne vient d’aucun coup de maillet&#xa0;: impossible de jouer la suite</translation>
    </message>
    <message>
        <source>Another Setting</source>
        <translation>Autre réglage</translation>
    </message>
    <message>
        <source>As played (solid)</source>
        <translation>Tel que joué (trait plein)</translation>
    </message>
    <message>
        <source>Change of {what}</source>
        <translation>Variation&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Change something above.</source>
        <translation>Modifiez une valeur ci-dessus.</translation>
    </message>
    <message>
        <source>Go to any shot on the timeline, or change something here to take up the latest.</source>
        <translation>Allez à un tir dans la chronologie, ou modifiez une valeur ici pour reprendre le dernier.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Keep the what-if as a variation, to play on from</source>
        <translation>Garder l’hypothèse comme variante, pour jouer la suite</translation>
    </message>
    <message>
        <source>Kept as a variation. The match can go on from its end.</source>
        <translation>Hypothèse gardée comme variante. Le match peut reprendre là où elle se termine.</translation>
    </message>
    <message>
        <source>Play Both</source>
        <translation>Voir les deux</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>That setting cannot change in the middle of play, so this cannot be played on from</source>
        <translation>Ce réglage ne peut pas changer en cours de jeu : on ne peut donc pas continuer à partir d’ici</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>Et si…</translation>
    </message>
    <message>
        <source>What if (dashed, green)</source>
        <translation>Hypothèse (tirets verts)</translation>
    </message>
    <message>
        <source>{place}: {name}&apos;s shot</source>
        <translation>{place}&#xa0;: tir joué par {name}</translation>
    </message>
</context>
<context>
    <name>WinProbabilityGraph</name>
    <message>
        <source>Chance to win</source>
        <translation>Chances de victoire</translation>
    </message>
    <message>
        <source>Chance to win: not known yet</source>
        <translation>Chances de victoire : encore inconnues</translation>
    </message>
    <message>
        <source>Each side&apos;s chance to win, after each shot. Click to go to a moment.</source>
        <translation>Les chances de victoire de chaque camp après chaque tir. Cliquez pour aller à un moment.</translation>
    </message>
    <message>
        <source>It uses a named player&apos;s rating. Until there is one, the curve is that of two equals.</source>
        <translation>Elle utilise le classement d’un joueur nommé. Sans classement, la courbe est celle de deux égaux.</translation>
    </message>
</context>
<context>
    <name>WindowActions</name>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Inches</source>
        <translation>&amp;Pouces</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Metric</source>
        <translation>&amp;Métriques</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Switch Between Play and Study</source>
        <translation>&amp;Basculer entre Jouer et Étudier</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>&amp;Unités</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>Go to the T&amp;able</source>
        <translation>Aller à la &amp;table</translation>
    </message>
    <message>
        <source>Hold the &amp;Camera Still</source>
        <translation>Caméra fi&amp;xe</translation>
    </message>
    <message>
        <source>Player&apos;s Vie&amp;w</source>
        <translation>Vue du &amp;joueur</translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation>Ré&amp;initialiser la disposition</translation>
    </message>
    <message>
        <source>Th&amp;eme</source>
        <translation>T&amp;hème</translation>
    </message>
</context>
</TS>
