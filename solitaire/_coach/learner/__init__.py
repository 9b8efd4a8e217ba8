"""The coach that does not peek, shared by every game that hides cards. See docs/learner.md."""
