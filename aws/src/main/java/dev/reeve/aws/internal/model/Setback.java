package dev.reeve.aws.internal.model;

/** Carries a {@link Problem} out of a declaration, or any depth of planning, to the object's conditions. */
public final class Setback extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Problem problem;

    public Setback(Problem problem) {
        super(problem.message(), null, false, false);
        this.problem = problem;
    }

    /** The message names the field, as {@code spec.name}, and the way out. */
    public static Setback refused(String message) {
        return new Setback(Problem.terminal("Refused", message));
    }

    public static Setback waiting(String message) {
        return new Setback(Problem.waiting("Waiting", message));
    }

    public Problem problem() {
        return problem;
    }
}
