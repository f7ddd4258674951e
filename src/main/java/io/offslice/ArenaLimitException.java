package io.offslice;

/**
 * An arena has reached its limit, or the system has refused it memory. The operation has changed nothing, and the arena
 * goes on working.
 */
public final class ArenaLimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /**
     * Makes an exception.
     *
     * @param message what was asked for and why it was refused
     */
    public ArenaLimitException(String message) {
        super(message);
    }
}
