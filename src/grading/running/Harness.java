import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.regex.Pattern;

/**
 * Calls a student's classes, and reports what they print and return. It holds no expected answers.
 *
 * <p>A job is a line: the input, then the calls, with spaces between. A call is a class, a member
 * and arguments, with commas between, each in Base64. A method is called on the last object made
 * of its class.
 */
public final class Harness {
    /** A job that uses these can change the JVM in ways that {@link #traces} does not detect. */
    private static final Pattern FAR_REACHING = Pattern.compile(
        "java\\.lang\\.(Runtime|Thread\\w*|Process\\w*|ClassLoader|reflect\\..*)"
            + "|java\\.io\\.File\\w*"
            + "|(?!java\\.(lang|io|math|text|util|nio\\.charset)\\.)(java|javax|jdk|sun|com\\.sun)\\..*"
            + "|java\\.util\\.(concurrent|logging|prefs)\\..*");

    private static final int MAX_NESTED_EXITS = 60;
    private static final BufferedReader jobs = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    private static final PrintStream out = System.out, err = System.err;
    private static final Keyboard keyboard = new Keyboard();
    private static final String clean = traces();
    private static boolean hasReachedFar;
    private static int exits;

    public static void main(String[] none) throws IOException {
        for (String job; (job = jobs.readLine()) != null; ) {
            String[] words = job.split(" ");
            keyboard.type(Base64.getDecoder().decode(words[0]));
            System.setIn(keyboard);
            System.setOut(borrowed(out));
            System.setErr(borrowed(err));
            boolean isDone = run(Arrays.copyOfRange(words, 1, words.length));
            if (hasLeftTraces()) {
                // The JVM ends as it would after the student's own main.
                if (!isDone) System.exit(1);
                return;
            }
            report(isDone ? "\0done\0" : "\0fail\0");
        }
    }

    /** Replaces System.exit. It must not return either, so the next jobs run from inside it. */
    public static void exit(int status) throws IOException {
        if (status == 0 && ++exits <= MAX_NESTED_EXITS && !hasLeftTraces()) {
            report("\0done\0");
            main(null);
        }
        System.exit(status);
    }

    private static void report(String end) {
        for (PrintStream stream : List.of(err, out)) {
            stream.print(end);
            stream.flush();
        }
    }

    private static boolean run(String[] calls) {
        ClassLoader loader = new FreshLoader();
        Map<String, Object> made = new HashMap<>();
        try {
            for (String call : calls) {
                List<String> parts = new ArrayList<>();
                for (String part : call.split(",")) {
                    parts.add(new String(Base64.getDecoder().decode(part), UTF_8));
                }
                Class<?> type = Class.forName(parts.get(0), false, loader);
                Object returned = call(type, parts.get(1), parts.subList(2, parts.size()), made);
                out.print("\0<" + returned + "\0>");
            }
            return true;
        } catch (ClassNotFoundException missing) {
            err.println("Missing: the class " + missing.getMessage());
        } catch (NoSuchMethodException missing) {
            String member = missing.getMessage().replace(".<init>", "").replaceAll("java\\.\\w+\\.", "");
            err.println("Missing: a public " + member);
        } catch (Throwable thrown) {
            Throwable own = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
            for (Throwable each = own; each != null; each = each.getCause()) dropOurFrames(each);
            err.print("Exception in thread \"main\" ");
            own.printStackTrace(err);
        }
        return false;
    }

    private static Object call(Class<?> type, String member, List<String> args, Map<String, Object> made)
            throws ReflectiveOperationException {
        if (member.equals("main")) return callMain(type, args.toArray(new String[0]));
        List<Class<?>> types = new ArrayList<>();
        List<Object> values = new ArrayList<>();
        for (String arg : args) {
            Object value = valueOf(arg.split(":", 2), made);
            types.add(value instanceof Double ? double.class : value.getClass());
            values.add(value);
        }
        Class<?>[] signature = types.toArray(new Class<?>[0]);
        if (member.equals("new")) {
            Constructor<?> constructor = type.getConstructor(signature);
            constructor.setAccessible(true);
            made.put(type.getSimpleName(), constructor.newInstance(values.toArray()));
            return null;
        }
        Method method = type.getMethod(member, signature);
        if (method.getDeclaringClass() == Object.class) {
            throw new NoSuchMethodException(type.getName() + "." + member + "()");
        }
        method.setAccessible(true);
        return method.invoke(made.get(type.getSimpleName()), values.toArray());
    }

    /** As Java 25 does: main(String[]) or else main(), on a new object unless it is static. */
    private static Object callMain(Class<?> type, String[] args) throws ReflectiveOperationException {
        for (Class<?>[] signature : new Class<?>[][] {{String[].class}, {}}) {
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Method main : owner.getDeclaredMethods()) {
                    if (!main.getName().equals("main") || Modifier.isPrivate(main.getModifiers())) continue;
                    if (!Arrays.equals(main.getParameterTypes(), signature)) continue;
                    Object self = null;
                    if (!Modifier.isStatic(main.getModifiers())) {
                        Constructor<?> constructor = type.getDeclaredConstructor();
                        constructor.setAccessible(true);
                        self = constructor.newInstance();
                    }
                    main.setAccessible(true);
                    return signature.length == 0 ? main.invoke(self) : main.invoke(self, (Object) args);
                }
            }
        }
        throw new NoSuchMethodException(type.getName() + ".main(String[])");
    }

    private static Object valueOf(String[] arg, Map<String, Object> made) {
        switch (arg[0]) {
            case "double": return Double.valueOf(arg[1]);
            case "String": return arg[1];
            case "Random": return new Random(Long.parseLong(arg[1]));
            default: return made.get(arg[0]);
        }
    }

    private static void dropOurFrames(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int kept = 0;
        while (kept < frames.length && !frames[kept].getClassName().equals("Harness")) kept++;
        while (kept > 0 && frames[kept - 1].getClassName().matches("(java|jdk)\\..*")) kept--;
        thrown.setStackTrace(Arrays.copyOf(frames, kept));
    }

    private static boolean hasLeftTraces() {
        return hasReachedFar || !traces().equals(clean);
    }

    /** A summary of the state that outlives a job: the JVM's settings, threads and writable files. */
    private static String traces() {
        StringBuilder traces = new StringBuilder(TimeZone.getDefault().getID());
        traces.append(System.getProperties()).append(Thread.activeCount()).append(Locale.getDefault());
        for (Locale.Category use : Locale.Category.values()) traces.append(Locale.getDefault(use));
        list(new File(".."), traces);
        return traces.toString();
    }

    private static void list(File file, StringBuilder traces) {
        traces.append(file).append(file.length()).append(file.lastModified());
        File[] inside = file.listFiles();
        if (inside != null) for (File each : inside) list(each, traces);
    }

    /** A stream that a job may close, without closing it for the next. */
    private static PrintStream borrowed(PrintStream stream) {
        OutputStream open = new FilterOutputStream(stream) {
            @Override
            public void write(byte[] bytes, int from, int length) {
                stream.write(bytes, from, length);
            }

            @Override
            public void close() {
                stream.flush();
            }
        };
        return new PrintStream(open, true, UTF_8);
    }

    /** Loads the student's classes anew, so that their static fields start afresh. */
    private static final class FreshLoader extends ClassLoader {
        /** The bytes after each tag of a constant pool. Tag 1, a text, gives its own length. */
        private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

        FreshLoader() {
            super(ClassLoader.getPlatformClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            hasReachedFar |= FAR_REACHING.matcher(name).matches();
            return name.equals("Harness") ? Harness.class : super.loadClass(name, resolve);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try (InputStream file = new FileInputStream(name.replace('.', '/') + ".class")) {
                byte[] code = withOurExit(file.readAllBytes());
                return defineClass(name, code, 0, code.length);
            } catch (IOException missing) {
                throw new ClassNotFoundException(name);
            }
        }

        /** Adds Harness to a class file's constants, and points System.exit at it (JVMS 4.4). */
        private static byte[] withOurExit(byte[] code) {
            ByteBuffer old = ByteBuffer.wrap(code);
            int count = old.getChar(8), end = 10;
            int[] at = new int[count];
            for (int index = 1; index < count; index++) {
                int tag = code[end];
                at[index] = end + 1;
                end += 1 + SIZES[tag] + (tag == 1 ? old.getChar(end + 1) : 0);
                if (SIZES[tag] == 8) index++;
            }
            ByteBuffer patched = ByteBuffer.allocate(code.length + 13).put(code, 0, end);
            patched.put((byte) 1).putChar((char) 7).put("Harness".getBytes(UTF_8));
            patched.put((byte) 7).putChar((char) count).put(code, end, code.length - end);
            for (int method : at) {
                if (method == 0 || code[method - 1] != 10) continue;
                String name = "";
                for (int part = method; part <= method + 2; part += 2) {
                    int text = at[old.getChar(at[old.getChar(part)])];
                    name += "." + new String(code, text + 2, old.getChar(text), UTF_8);
                }
                if (name.equals(".java/lang/System.exit")) patched.putChar(method, (char) (count + 1));
            }
            return patched.putChar(8, (char) (count + 2)).array();
        }
    }

    /**
     * Gives one line per read, as a terminal does, so that a second Scanner finds the next line. All
     * jobs share one instance, because java.lang.IO keeps the first System.in that it sees.
     */
    private static final class Keyboard extends InputStream {
        private byte[] typed;
        private int next;
        private boolean isClosed;

        void type(byte[] lines) {
            typed = lines;
            next = 0;
            isClosed = false;
        }

        /** Reports 0 to a buffered reader, so that it does not read ahead, and the truth to others. */
        @Override
        public int available() {
            boolean isInRead = StackWalker.getInstance().walk(frames -> frames.anyMatch(
                frame -> frame.getMethodName().equals("read") && frame.getClassName().startsWith("java.")));
            return isInRead ? 0 : typed.length - next;
        }

        @Override
        public int read() throws IOException {
            if (isClosed) throw new IOException("Stream closed");
            return next < typed.length ? typed[next++] & 0xff : -1;
        }

        @Override
        public int read(byte[] into, int from, int length) throws IOException {
            int count = 0;
            for (int last = 0; count < length && last != '\n'; count++) {
                if ((last = read()) < 0) return count == 0 ? -1 : count;
                into[from + count] = (byte) last;
            }
            return count;
        }

        @Override
        public void close() {
            isClosed = true;
        }
    }
}
