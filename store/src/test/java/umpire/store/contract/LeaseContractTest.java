package umpire.store.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createWrite;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import umpire.engine.spi.store.ShardLease;

class LeaseContractTest extends StoreContract {
  @Test
  void heldLeaseCommitsAndFencesLikeTheRoomRepository() {
    ShardLease lease = acquireLease(7);
    var writes = List.of(createWrite("a", 0, 1, createLiveListing("AAAAA")));

    assertThat(lease.commit(writes).join()).isEmpty();
    assertThat(lease.commit(writes).join()).containsExactly("a");
    assertThat(loadRoom("a").nextPosition()).isOne();
  }

  @Test
  void lostLeaseCommitsAndConfirmsNothing() {
    ShardLease oldLease = acquireLease(7);
    ShardLease unrelatedLease = acquireLease(8);
    var isLost = new AtomicBoolean();
    oldLease.onLost(() -> isLost.set(true));
    assertThat(oldLease.commit(List.of(createWrite("a", 0, 1, createLiveListing("AAAAA")))).join())
        .isEmpty();
    assertThat(oldLease.commit(List.of()).join()).isEmpty();
    assertThat(isLost).isFalse();

    ShardLease newLease = acquireLease(7);

    assertThatThrownBy(oldLease.commit(List.of(createWrite("a", 1, 2)))::join)
        .hasMessageContaining("lease");
    assertThatThrownBy(oldLease.commit(List.of())::join).hasMessageContaining("lease");
    assertThat(isLost).isTrue();
    assertThat(newLease.commit(List.of(createWrite("a", 1, 3))).join()).isEmpty();
    assertThat(unrelatedLease.commit(List.of()).join()).isEmpty();
  }
}
