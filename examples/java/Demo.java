import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Logs a few lines, then one for each line typed, until Ctrl-D. */
public final class Demo {
  public static void main(String[] args) {
    Logger logger = Logger.getLogger("demo");
    logger.setUseParentHandlers(false);
    logger.addHandler(new BlsHandler());

    logger.log(Level.INFO, "用户 42 \"登录\"", Map.of("userId", "42", "operation", "login", "status", "success"));
    try {
      Integer.parseInt("forty-two");
    } catch (NumberFormatException error) {
      logger.log(Level.SEVERE, "Could not read the order", error);
    }

    new BufferedReader(new InputStreamReader(System.in)).lines().forEach(logger::info);
    System.out.println("Done");
  }
}
