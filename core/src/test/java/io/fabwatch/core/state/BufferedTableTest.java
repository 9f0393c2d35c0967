package io.fabwatch.core.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BufferedTableTest {
  private final List<String> writes = new ArrayList<>();
  private final MemoryTable<Integer> below = new MemoryTable<>();
  private final BufferedTable<Integer> table =
      new BufferedTable<>(
          new Table<>() {
            @Override
            public Integer get(String key) {
              return below.get(key);
            }

            @Override
            public void put(String key, Integer value) {
              writes.add(key + "=" + value);
              below.put(key, value);
            }

            @Override
            public void remove(String key) {
              writes.add("-" + key);
              below.remove(key);
            }

            @Override
            public void scan(String prefix, BiConsumer<String, Integer> visitor) {
              below.scan(prefix, visitor);
            }

            @Override
            public List<Map.Entry<String, Integer>> page(String from, int most) {
              return below.page(from, most);
            }
          });

  @Test
  void aRowIsWrittenOnceAndOneThatComesAndGoesNever() {
    below.put("old", 0);
    table.put("busy", 1);
    table.put("busy", 2);
    assertThat(table.get("brief")).isNull();
    table.put("brief", 1);
    table.remove("brief");
    table.remove("old");
    table.flush();
    table.flush();

    assertThat(writes).containsExactly("busy=2", "-old");
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 30_000})
  void itCannotBeToldFromAPlainTable(int keys) {
    var random = new Random(keys);
    var plain = new MemoryTable<Integer>();
    for (int step = 0; step < 60_000; step++) {
      var key = Integer.toString(random.nextInt(keys));
      switch (random.nextInt(4)) {
        case 0 -> List.of(plain, table).forEach(each -> each.remove(key));
        case 1 -> {
          int value = step;
          List.of(plain, table).forEach(each -> each.put(key, value));
        }
        case 2 -> assertThat(table.get(key)).isEqualTo(plain.get(key));
        default -> {
          if (step % 100 == 0) {
            assertThat(table.values(key)).isEqualTo(plain.values(key));
          } else if (step % 100 == 1) {
            assertThat(table.page(key, 3)).isEqualTo(plain.page(key, 3));
          }
        }
      }
    }
    table.flush();

    assertThat(below.page("", keys)).isEqualTo(plain.page("", keys));
  }
}
