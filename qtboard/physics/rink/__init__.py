"""The air hockey table: a puck that glides in closed form between swept contacts, and two mallets."""
