"""What window tests do again and again."""


def run_for(window, seconds, frame=1 / 60):
    """Let so much time pass on the director's clock, a frame at a time."""
    director = window.director
    director.tick()
    for _ in range(round(seconds / frame)):
        director.clock.now += frame
        director.tick()


def settle(window):
    """Skip to the end of the shot in progress."""
    while not window.director.session.settled:
        window.director.skip()
