"""A round robin's table, counted from its games as the page's sentence on tie-breaks reads."""


def round_robin_table(games):
    """Return (place, matches won and lost, games won and lost, points for and against) by player.

    A game is (one player, the other, the one's points, the other's).
    """
    games = [*games, *((other, one, theirs, own) for one, other, own, theirs in games)]
    players = {game[0] for game in games}

    def games_won(one, others):
        return sum(a == one and b in others and own > theirs for a, b, own, theirs in games)

    beaten = {one: {other for other in players if games_won(one, {other}) > games_won(other, {one})} for one in players}
    rows, order = {}, {}
    for one in players:
        won, lost = games_won(one, players), sum(games_won(other, {one}) for other in players)
        scored, conceded = (sum(game[column] for game in games if game[0] == one) for column in (2, 3))
        rows[one] = len(beaten[one]), sum(one in each for each in beaten.values()), won, lost, scored, conceded
        tied = {other for other in players if len(beaten[other]) == len(beaten[one])}
        order[one] = len(beaten[one]), len(beaten[one] & tied), won - lost, scored - conceded, scored
    ranked = sorted(order.values(), reverse=True)
    return {one: (ranked.index(order[one]) + 1, *rows[one]) for one in players}
