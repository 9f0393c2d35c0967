package io.fabwatch.alerts.paging;

import static io.fabwatch.alerts.paging.IncidentBuilder.burst;
import static io.fabwatch.alerts.paging.IncidentBuilder.recurrence;
import static io.fabwatch.core.incident.Verdict.Kind.NODE;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.page.Page;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecurrencePagingTest {
  private static final int PAUSE = 5000;

  private final DrivenPager pager = new DrivenPager();

  @Test
  void whoeverWasWokenForTheFirstFlapIsNotWokenAgainHoursLater() {
    pager.publish(flap(0)).at(300).publish(flap(0).closed());
    pager.at(PAUSE).publish(flap(0).closed().repeatUnder("r"));
    for (int i = 1; i < 4; i++) {
      var parent = recurrence("r", "n3", "0", "" + i).during(0, i * PAUSE);
      pager.at(i * PAUSE).publish(parent, flap(i).repeatUnder("r"));
      pager
          .at(i * PAUSE + 300)
          .publish(parent.closed(), flap(i).closed().repeatUnder("r"))
          .restart();
    }

    assertThat(pager.at(4 * PAUSE).heard)
        .filteredOn(line -> line.contains("firing"))
        .containsExactly("15 firing i0");
    assertThat(lastHurt().jobs()).containsExactly("0", "1", "2", "3");
  }

  @Test
  void harmlessFlapsPageOnceWhenAJobIsHurtAndListOnlyThatJob() {
    pager.publish(
        recurrence("r", "n3").harmless().closed(), flap(0).harmless().closed().repeatUnder("r"));
    var parent = recurrence("r", "n3", "1").during(0, 1000);
    pager.at(1000).publish(parent, flap(1).during(1000, 1000).repeatUnder("r"));
    pager.at(1300).publish(parent.closed()).at(2 * PAUSE);
    pager.publish(recurrence("r", "n3", "1").during(0, 2 * PAUSE)).at(2 * PAUSE + 100);

    assertThat(pager.heard).containsExactly("1015 firing r", "1300 resolved r closed");
    assertThat(lastHurt()).isEqualTo(new Page.Hurt(List.of("1"), List.of("u1")));
  }

  @Test
  void itGetsOneTicketOfItsOwnAfterItsFirstChildsTicket() {
    var tickets = new DrivenPager(PendingNotifications.Audience.TICKETS);
    tickets.publish(flap(0).harmless().closed()).at(PAUSE);
    tickets.publish(flap(0).harmless().closed().repeatUnder("r"));
    for (int i = 1; i < 3; i++) {
      tickets.at(i * PAUSE).publish(recurrence("r", "n3").during(0, i * PAUSE).harmless().closed());
    }

    assertThat(tickets.at(3 * PAUSE).notifications)
        .extracting(ticket -> ticket.page().incident().id())
        .containsExactly("i0", "r");
  }

  private static IncidentBuilder flap(int job) {
    return burst("i" + job, "" + job)
        .of("u" + job)
        .verdict(NODE, "n3")
        .during(job * PAUSE, job * PAUSE);
  }

  private Page.Hurt lastHurt() {
    return pager.notifications.get(pager.notifications.size() - 1).page().hurt();
  }
}
