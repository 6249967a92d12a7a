"""From the stored network to ranked, explained lists."""
