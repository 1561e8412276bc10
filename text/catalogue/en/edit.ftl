edit-bad-editor = $EDITOR is not a command
edit-bad-editor-hint = set it anew
edit-gave-up = the editor gave up, so the proposal is unchanged
edit-kept-hint = the proposal is unchanged; your text is in { $path }
edit-several = it holds several changes
edit-several-hint = edit one with `canon edit ITS-ID --text …`, or set $EDITOR
edit-how = Type a new value, ↑ to edit the old one, Enter to keep it, or - to remove it.
edit-field = { $label } [{ $old }]:
edit-put-right =
    { $count ->
        [one] "{ $wrong }" was put right in { $count } proposal.
       *[other] "{ $wrong }" was put right in { $count } proposals.
    }
edit-approve-alias = Approve { $id } too, and the next meeting will get it right.
edit-no-terminal = there is no terminal to edit on
edit-no-terminal-hint = say what to change with flags, such as --text
edit-text = Text
edit-topic = Topic
