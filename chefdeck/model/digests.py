"""Names for things by what they hold."""


def digest(data: bytes) -> str:
    """Its SHA-256, in hexadecimal. Records and file names hold parts of these, so it never changes."""
    import hashlib  # it loads OpenSSL, which checking a deck need not wait for

    return hashlib.sha256(data).hexdigest()
