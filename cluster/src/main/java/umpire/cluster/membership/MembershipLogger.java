package umpire.cluster.membership;

import org.apache.pekko.actor.AbstractActor;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.actor.Props;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.ClusterEvent;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs each change in a member's status or reachability. */
public final class MembershipLogger extends AbstractActor {
  private static final Logger LOG = LoggerFactory.getLogger(MembershipLogger.class);

  private MembershipLogger() {}

  public static void start(ActorSystem system) {
    Props props = Props.create(MembershipLogger.class, MembershipLogger::new);
    Cluster.get(system)
        .subscribe(
            system.actorOf(props, "membership-logger"),
            ClusterEvent.initialStateAsEvents(),
            ClusterEvent.MemberEvent.class,
            ClusterEvent.ReachabilityEvent.class);
  }

  @Override
  public Receive createReceive() {
    return receiveBuilder()
        .match(ClusterEvent.MemberEvent.class, this::logStatus)
        .match(ClusterEvent.ReachabilityEvent.class, MembershipLogger::logReachability)
        .build();
  }

  private void logStatus(ClusterEvent.MemberEvent event) {
    // A node that stops is told that every member has been removed.
    if (!Cluster.get(getContext().getSystem()).isTerminated()) {
      LOG.info("node {} is {}", event.member().address().hostPort(), event.member().status());
    }
  }

  private static void logReachability(ClusterEvent.ReachabilityEvent event) {
    LOG.warn(
        "node {} became {}",
        event.member().address().hostPort(),
        event instanceof ClusterEvent.UnreachableMember ? "unreachable" : "reachable again");
  }
}
