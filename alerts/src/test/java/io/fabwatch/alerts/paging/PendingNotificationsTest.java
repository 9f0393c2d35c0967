package io.fabwatch.alerts.paging;

import static io.fabwatch.alerts.paging.IncidentBuilder.burst;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.page.Page;
import java.time.Duration;
import java.util.ArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PendingNotificationsTest {
  @Test
  void alertmanagerIsRemindedWhileAPageFiresAndForAWhileAfter() {
    var pager = new DrivenPager(PendingNotifications.Audience.FORGETFUL).publish(burst("a", "1"));
    pager.at(150).publish(burst("a", "1").closed());
    assertThat(pager.at(1000).heard)
        .startsWith("15 firing a", "75 firing a", "135 firing a", "150 resolved a closed")
        .endsWith("390 resolved a closed");
  }

  @Test
  void alertmanagerGetsTimeToPassOnAPageThatIsAlreadyOver() {
    var pager =
        new DrivenPager(PendingNotifications.Audience.FORGETFUL).publish(burst("a", "1").closed());
    assertThat(pager.at(100).heard).containsExactly("15 firing a", "75 resolved a closed");
  }

  @Test
  void afterAnOutageARealFaultIsAnnouncedAndAFalseAlarmIsNot() {
    var pager =
        new DrivenPager().reachable(false).publish(burst("a", "1")).at(1).publish(burst("b", "2"));
    pager
        .at(300)
        .publish(burst("a", "1").closed(), burst("b", "2").verdict(Verdict.Kind.RANK_DIED));
    assertThat(pager.at(400).restart().reachable(true).at(500).heard)
        .containsExactly("400 firing a", "400 resolved b overturned", "401 resolved a closed");
  }

  @Test
  void afterALongOutageOnlyResolvesAndTicketsAreStillOwed() {
    var pager =
        new DrivenPager(
                PendingNotifications.Audience.ON_CALL, PendingNotifications.Audience.TICKETS)
            .publish(burst("a", "1"));
    pager.at(20).reachable(false);
    pager.publish(
        burst("a", "1").closed(),
        burst("b", "2").closed(),
        burst("c", "3").verdict(Verdict.Kind.SETUP).closed());
    assertThat(pager.at(100).restartAt(8000).reachable(true).at(8100).heard)
        .containsExactly("15 firing a", "8000 resolved a closed", "8000 ticket c");
  }

  @Test
  void aNotificationThatKeepsFailingDoesNotBlockTheNext() {
    var hour = Duration.ofHours(1);
    var pending =
        new PendingNotifications(
            "r",
            PendingNotifications.Audience.ON_CALL,
            new PagingPolicy(hour, hour, hour, hour, kind -> false));
    var pages =
        Stream.of("a", "b").map(id -> Page.raise(burst(id).build(), IncidentBuilder.T0)).toList();
    pending.failed(pending.due(pages, IncidentBuilder.T0).get(0));
    assertThat(pending.due(pages, IncidentBuilder.T0))
        .extracting(Notification::page)
        .containsExactly(pages.get(1), pages.get(0));
  }

  @Test
  void aRefusedNotificationStaysDueAndWaitsAlone() {
    var hour = Duration.ofHours(1);
    var pending =
        new PendingNotifications(
            "r",
            PendingNotifications.Audience.ON_CALL,
            new PagingPolicy(hour, hour, hour, hour, kind -> false));
    var pages =
        Stream.of("bad", "good")
            .map(id -> Page.raise(burst(id).build(), IncidentBuilder.T0))
            .toList();
    var attempts = new ArrayList<String>();
    for (int second = 0; second < 100; second++) {
      var now = IncidentBuilder.T0.plusSeconds(second);
      for (var next = pending.next(pending.due(pages, now), now);
          next.isPresent();
          next = pending.next(pending.due(pages, now), now)) {
        var notification = next.get();
        attempts.add(second + " " + notification.page().incident().id());
        if (notification.page().equals(pages.get(0)) && second < 60) {
          pending.refused(notification, now);
        } else {
          pending.settled(notification, now);
        }
      }
    }
    assertThat(attempts)
        .containsExactly(
            "0 bad", "0 good", "1 bad", "3 bad", "7 bad", "15 bad", "31 bad", "61 bad");
  }
}
