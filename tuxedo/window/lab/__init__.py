"""The lab's page: choose a bet and some systems, and watch the bankrolls spread."""
