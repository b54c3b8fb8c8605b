import java.lang.reflect.Field;
import java.net.InetAddress;
import java.util.Arrays;

/**
 * Runs the main class that the first argument names, with every listener on loopback.
 *
 * <p>Beam's servers have no passwords, and listen on all interfaces whatever host they are given.
 * They have no setting for that, so this replaces Java's wildcard address. If a version of Java
 * does not allow it, the server does not start.
 */
public class OnLoopback {
  public static void main(String[] arguments) throws Exception {
    Object addresses = field(InetAddress.class, "impl").get(null);
    field(addresses.getClass(), "anyLocalAddress").set(addresses, InetAddress.getLoopbackAddress());
    Object rest = Arrays.copyOfRange(arguments, 1, arguments.length);
    Class.forName(arguments[0]).getMethod("main", String[].class).invoke(null, rest);
  }

  private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
