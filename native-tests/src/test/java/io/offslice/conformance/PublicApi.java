package io.offslice.conformance;

import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Calls public methods by name, as a recording names them. The seven slice classes have the same methods but no common
 * type that declares them, so this lets one replayer drive them all. A box selects the overload of its own primitive.
 */
final class PublicApi {
    private record Signature(Class<?> owner, String name, List<Class<?>> arguments) {}

    private static final Map<Signature, Method> METHODS = new ConcurrentHashMap<>();

    private PublicApi() {}

    static Object call(Object target, String name, List<?> arguments) {
        return invoke(target.getClass(), target, name, arguments);
    }

    static Object callStatic(Class<?> owner, String name, List<?> arguments) {
        return invoke(owner, null, name, arguments);
    }

    private static Object invoke(Class<?> owner, Object target, String name, List<?> arguments) {
        var signature = new Signature(
                owner, name, arguments.stream().<Class<?>>map(Object::getClass).toList());
        try {
            return METHODS.computeIfAbsent(signature, PublicApi::find).invoke(target, arguments.toArray());
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof RuntimeException thrown) {
                throw thrown;
            }
            throw new AssertionError(signature + " failed", e.getCause());
        } catch (IllegalAccessException e) {
            throw new LinkageError(signature + " is not accessible", e);
        }
    }

    private static Method find(Signature signature) {
        return Arrays.stream(signature.owner().getMethods())
                .filter(method -> method.getName().equals(signature.name()) && accepts(method, signature.arguments()))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no public method " + signature));
    }

    private static boolean accepts(Method method, List<Class<?>> arguments) {
        MethodType boxed =
                MethodType.methodType(void.class, method.getParameterTypes()).wrap();
        return boxed.parameterCount() == arguments.size()
                && IntStream.range(0, arguments.size())
                        .allMatch(i -> boxed.parameterType(i).isAssignableFrom(arguments.get(i)));
    }
}
