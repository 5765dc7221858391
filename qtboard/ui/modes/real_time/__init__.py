"""Play in real time: mallets, the blower's dial, and launching the puck in practice."""
