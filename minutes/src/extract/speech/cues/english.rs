//! Spoken English.

use super::moves::{Cues, cue};

pub(super) static CUES: Cues = Cues {
    filler: cue(
        r"^(?:(?:ok(?:ay)?|so|well|u+[mh]+|erm?|oh|ah|ugh|hmm?|huh|yeah|yes|yep|sure|right|all right|alright|and|but|then|
        also|anyway|great|good|cool|fine|perfect|thanks|actually|honestly|i mean|you know|no,|in that case)(?:[ ,.!]+|$))+",
    ),
    preamble: cue(
        r"^(?:(?:i think|i guess|maybe|please|just|let's|let us|i'll|i will|i can|i'm going to|i'm gonna|i(?:'d| would) (?:propose|suggest)(?: that)?(?: we)?|i'd|i say(?: we)?|let me|
        (?:would|do) you mind|what do (?:you|people|we) think (?:about|of)|action item for me|
        (?:can|could|would|will) you|why don't (?:we|you)|we should|we could|(?:shall|should|can|could) we|
        i (?:suggest|propose|vote)(?: that)?(?: we)?|(?:how about|what if) we|we(?:'ve| have)? (?:decided|agreed) to|
        (?:somebody|someone) (?:has|needs) to|how about|what about|
        i move(?: that)? we|(?:does it make sense|do we want) to),? )+",
    ),
    exclamation: cue(r"^(?:(?:no|nope|wow|ouch|damn|go on|fair enough|you're right|that's no good)[.,!] )+"),
    question: cue(r"\?$|^(?:(?:so|and|but|okay|um|well|then),? )*(?:(?:what|how|who|when|where|why|which)\b|
        (?:do|does|did|are|is|can|could|should|shall|would|will|have|has) (?:we|you|they|i|any[a-z]*|there)\b)"),
    yes: cue(
        r"^(?:(?:oh|um|uh),? )?(?:yes|yeah|yep|yup|ok(?:ay)?|sure|right|all right|alright|fine|good|great|cool|mm-hmm)\b",
    ),
    agreement: cue(
        r"\b(?:sounds (?:good|great|right|fine|reasonable|like a plan)|works for (?:me|us)|that works|(?:fine|good|ok|okay) (?:by|with) me|
        i(?:'d)? agree|makes sense|good (?:idea|call|plan)|great idea|i (?:like|love) (?:it|that)|me too|no objections?|
        i'd be (?:fine|happy|okay) with|i'm (?:in$|for it|on board|(?:fine|good|happy|okay) with)|fair enough|i can live with|go for it|seconded|go on,|that(?:'d| would) (?:really )?(?:help|work|do)|(?:i )?(?:don't|can't) see why not|go on then|about time|no argument|can't argue|i'm sold|no complaints)\b|
        ^(?:(?:yeah|yes|okay),? )*(?:agreed|same|perfect|deal|love it|suits me|noted|understood)\b|
        ^second$|\b(?:can't hurt|i second|much better|i think so$|i'm (?:also )?in favou?r|plus one)\b",
    ),
    closure: cue(
        r"\b(?:(?:let's|we'll|we will) (?:just )?(?:do|go with|go for|try|run with|go ahead with) (?:that|it|this)(?: then| one| way| that way| your way)?(?:$|[,.])|
        let's do (?:that|it)\b|that's (?:settled|decided|agreed|the plan|the decision|a decision|what we'll do|what we're doing)|
        motion (?:carries|passes|is carried)|make it so|lock (?:it|that) in|that's the one|we're doing (?:that|it)$|we have a (?:plan|winner|decision))|
        (?:^|, |\b(?:okay|ok|yeah|yes|then|fine|good|right|no) )(?:sold|decided|settled|approved|carried|done deal|(?:do|go with|go for|try) (?:it|that)(?: then)?|go ahead then|that then|done$)(?:$|,)|
        \b(?:(?:that|it|motion) (?:passes|carries)|motion (?:is )?(?:passed|carried|approved))\b|^done, ",
    ),
    consensus: cue(
        r"\b(?:(?:we have|we've got|we(?:'ve| have)? reached|there(?:'s| is| seems to be)) (?:an? |the )?(?:rough |general |broad |clear )?(?:consensus|agreement) (?:on|that|to|for|around)|
        (?:the|our) (?:rough |general )?(?:consensus|conclusion|verdict) is(?: that| to)?|(?:we're|we are|are we|everyone's|everyone is) (?:all )?(?:in agreement|agreed|agreeing) (?:on|that|to)|
        (?:let's|can we|do we) (?:all |just )?agree(?: on| that| to)?|for the record,)(?:$| )",
    ),
    poll: cue(
        r"\b(?:(?:(?:does|would|is) )?any ?(?:one|body)(?: here| else| strongly)? (?:disagree|object|oppose|against|have (?:any |an )?(?:objection|problem))[a-z]*|
        (?:are there )?any (?:strong |other )?(?:objections?|opposition|reason not)|(?:unless|if) (?:any|no ?|some)(?:one|body) (?:objects|disagrees)|
        (?:if there (?:are|is)|hearing) no objections?|all (?:those )?in favou?r)(?: strongly)?(?: (?:to|with|of|if))?\b",
    ),
    waiver: cue(
        r"^(?:(?:no|nope|nah|none|nothing|nobody|aye)(?:$|, (?:go|fine|that's fine|all good))|(?:none|not|nothing) (?:from|here)|hearing none|no objections?|(?:it's|that's) fine)",
    ),
    result: cue(r"^(?:(?:ok(?:ay)?|great|good|cool|alright),? )*(?:so|then|in that case)\b"),
    hedge: cue(
        r"\b(?:if|unless|whether|once|until|when|probably|maybe|might|perhaps|hope(?:fully)?|don't|not sure|before)\b",
    ),
    call_for_hands: cue(
        r"\b(?:who(?:'s| is| has)? (?:got|doing|taking|on) (?:that|it|this)|who (?:can|could|will|wants to|would like to) [a-z]+|any (?:volunteers|takers)|(?:can|could) (?:some|any)(?:one|body) [a-z]+)\b",
    ),
    raised_hand: cue(r"^(?:(?:yeah|okay|oh|fine),? )*(?:me|i can|i will|i'll do it|i could|that's me|mine)(?:$|,)"),
    objection: cue(
        r"^(?:(?:oh|um|uh|well|hmm|please|god|yeah),? )*(?:no(?:$|[,.]| no| way| we| i| that| it| [a-z]+$)|nope|nah|not (?:me|really|this|now|yet)|but\b|sorry,? (?:i|no))|
        \b(?:never ?mind|joking|withdrawn|just (?:a thought|an idea|kidding|thinking)|i disagree|i don't (?:think so|like|agree)|(?:won't|wouldn't|doesn't) work|
        bad idea|rather not|i can't|i won't|we can't|not (?:sure|convinced)|too (?:expensive|risky)|forget (?:it|i)|absolutely not)\b",
    ),
    proposal: cue(
        r"\b(?:(?:how|what) about (?:we|a|an|one|just|if|[a-z]+ing)|what if we|why don't we|why not [a-z]+|(?:shall|should|could|can) we|we (?:should|could|ought to)|
        i (?:suggest|propose|vote|say|recommend|move (?:that|we|to))|i'd (?:[a-z]+ (?:it|them|that|the|a|an|with|for)|just|rather|say|suggest|prefer|vote|like (?:us )?to)|
        my (?:vote|proposal|suggestion|recommendation|preference)|i'm (?:thinking|leaning|inclined)|i think we|let's|i thought we(?:'d| could)|(?:maybe|perhaps|or|so) we|suppose we|(?:better|best|easier|simpler) (?:to|if we)|the (?:idea|proposal|plan) is|i(?:'d)? (?:want|like) (?:us )?to|we (?:just|might as well))\b|
        (?:^|\b(?:so|then|just|or|maybe),? )(?:pull|push|move|drop|skip|cut|keep|make it|switch|use|raise|lower|cap|charge|swap|split|put|give|hold|run|offer|buy|rent|hire|close|add|ban|lose|kill|shift|bring|take|leave|stop|go with|ditch|bump|limit) [a-z0-9]+ [a-z0-9]|
        \b(?:(?:ok|okay|work|good) (?:for|with) (?:everyone|everybody)|any objections? to|we (?:need|have) to (?:stop|move|switch|drop|change|cut|raise))\b|
        \b(?:(?:what do|how do) (?:you|people|we|folks)(?: all| guys)? (?:think|feel) (?:about|of)|does it make sense to|do we want to|i(?:'d| would) (?:propose|suggest|be in favou?r of))\b",
    ),
    ruling: cue(
        r"\b(?:(?:let's|we'll|we will|we're (?:going to|gonna)|then we|so we|okay,? we) (?:just |definitely )?(?:go (?:with|for|ahead)|stick (?:with|to)|
        stay (?:with|on)|settle on|switch to|drop|skip|scrap|cancel|postpone|adopt|hire|cap|freeze|ship|launch|pick the|standardi[sz]e)|
        we(?:'re| are) (?:going with|sticking|staying (?:with|on)|switching|dropping|skipping|scrapping|cancell?ing|postponing|killing|pulling the)|
        we(?:'ve| have)? (?:decided|agreed|settled) (?:to|on|that|against|not)|(?:the|my|our) (?:final )?(?:decision|call) is|decision made|i've decided|
        from (?:now|here|today) on|effective (?:today|immediately)|new rule|that's final|(?:is|are) (?:now )?(?:banned|mandatory|off limits)|
        (?:nobody|no one) [a-z]+s (?:[a-z]+ ){0,4}(?:till|until|unless|without))\b|
        (?:^|, |okay |ok |right |fine |then )(?:[a-z0-9$-]+ ){1,3}it is(?: then)?$|
        \b(?:(?:is|are)(?: not|n't) (?:going (?:in|into|ahead)|happening)|full stop,|end of story|we're not (?:signing|buying|doing|renewing|offering)|we won't be [a-z]+ing)",
    ),
    conclusion: cue(
        r"(?:^|[,.] |\b(?:okay|ok|well|so|right|fine|alright|yeah|no) )(?:then,? (?:[a-hj-z0-9][a-z0-9']*|it's|it)|in that case|let's|make (?:it|that)|go with|
        we(?:'ll| will| won't|'re not [a-z]+ing|'re [a-z]+ing)|we (?:keep|go|do|take|use|move|stay|hold|leave|pay|buy|stop|close|open|run)|no more)\b|
        \b(?:stays (?:at|as|in|on|where|put|the)|is (?:out|off|cancelled)$|going forward|starting (?:today|next|monday|now))|\bstays(?:$|,)|, obviously$|(?:goes to|gets the|moves to)\b|[a-z] then$|\binstead$|
        \b(?:has to be|it'll have to be) [a-z0-9 ]+ then\b|\bi'm (?:going to|gonna) say\b",
    ),
    remark: cue(
        r"\b(?:was|were|did|had|said|thanks?|sorry|i|i'm|i've|my|you|you're|maybe|might|probably|wonder|that's|there's|next up|anything else|over to)\b",
    ),
    policy: cue(
        r"\b(?:(?:has|have|got|needs?) to|must|only|no (?:more|exceptions|[a-z]+ (?:till|until|after|before|without))|a (?:no|yes)\b|every(?:one|body)?|any(?:thing|one|body)|nobody|
        from (?:the |next |[a-z]+day|[a-z]+ on)|starting|as of|until|till|for now|this (?:year|time)|next (?:year|time|month)|instead|either way|anyway|
        goes|gets|stays|comes (?:off|out|down)|wins|can (?:go|wait|stay)|would (?:do|cover|fix|solve|work|help|be enough)|
        we(?:'ll|'re| will| don't| do not| just)|then,|then$)|
        (?:^|, |\b(?:so|then|just|okay|right|fine|yeah|no|well) )(?:we [a-z]+|don't [a-z]+|(?:let|leave|keep|make|give|put|take|get|go|do|pay|buy|order|book|cancel|stop|drop|cut|move|call|bin|scrap) (?:it|them|the|that|a|an|him|her|both|with|for)\b)",
    ),
    uptake: cue(
        r"^(?:(?:oh|ah|ugh|hmm?|um|huh)[,.]? )*(?:ok(?:ay)?|all right|alright|right|fine|yeah|yes|well|then|no|nope|fair|agreed|true|in that case|go on)\b|\bthen(?:$|,)",
    ),
    past: cue(
        r"\b(?:was|were|wasn't|weren't|did|didn't|had|said|went|came|saw|took|told|sent|thought|found|lost|broke|fell|ran|yesterday|ago|last (?:week|month|year|night|time)|(?:i|we|they|he|she|it|people|somebody|someone) (?:just |already )?[a-z]{2,}[a-df-z]ed|got (?:out|in|a|the))\b",
    ),
    figure: cue(
        r"[0-9]|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|percent|a third|most|hours?)\b",
    ),
    dismay: cue(
        r"^(?:oh|ugh|ah|argh|huh|ouch|damn|hmm|yikes|oof|what\??$|really\??$|seriously)\b|\b(?:you're (?:right|kidding|joking)|that changes|didn't (?:know|reali[sz]e|think)|(?:that's|is) (?:no good|a problem|not (?:going to|gonna))|(?:won't|doesn't) work|can't (?:have|do) that|good (?:catch|point)|my (?:mistake|bad))\b",
    ),
    reversal: cue(
        r"\b(?:(?:scratch|strike|scrap|ignore|cancel) (?:that|what i said)|forget (?:what i said|that|(?:about )?(?:the )?[a-z]+)|i take (?:that|it) back|
        change of plans?|changed? my mind|on second thoughts?|(?:i'm|we're) reversing|(?:reverse|undo) that|never mind (?:the [a-z]+|what i said))\b",
    ),
    second_thought: cue(
        r"\b(?:instead|actually|after all|that changes|in that case|switch|change (?:it|that)|make (?:it|that)|not [a-z ]+ then|is off|is out)\b",
    ),
    setback: cue(
        r"\b(?:sorry|about the|one thing|wait|hang on|hold on|go(?:ing)? back to|turns out|just (?:read|saw|checked|heard|got|found|reali[sz]ed|remembered)|you said|earlier|didn't (?:know|reali[sz]e)|you're right|forgot|bad news|isn't that|problem with)\b",
    ),
    undecided: cue(
        r"\b(?:(?:haven't|hasn't|not|never|can't|didn't|won't)(?: yet| been| really| going to)* (?:decided?|deciding|settled?|agreed)|undecided|up in the air|
        no decision|^no idea|ask me (?:again|in|next)|come back to (?:it|that) when|no idea yet|don't know yet|for another (?:day|time)|too early to (?:say|call)|still open|open question|to be decided|tbd|(?:park|table|shelve) (?:it|that|this)|leave (?:it|that|this) open|leave (?:[a-z]+ ){1,4}(?:for|until|till) (?:next (?:week|time|meeting)|later)|
        (?:decide|revisit|come back to)(?: on)?(?: it| that| this)? (?:later|next)|sleep on it)\b|
        \b(?:let me think about (?:it|that)|not go (?:down that road|there|into that)|(?:take|taking) (?:it|that|this) offline)\b",
    ),
    aside: cue(
        r"\b(?:(?:last (?:time|meeting|week|month|call)|previous (?:meeting|call)|already)\b.*\b(?:agreed|decided|settled)|
        (?:agreed|decided|settled)\b.*\b(?:last (?:time|meeting|week|month|call|year)|ago|back in)|(?:of course|there|here|what|how|where) it is|either we|we're (?:missing|waiting)|maybe one day|some ?day|one day$|one of these days|at some point|
        eventually|in theory|(?:not|isn't|aren't) saying|hypothetically|would be nice|i wish|(?:if|whether|unless|suppose) we (?:go|decide|were|had|ever|do|want)|don't (?:think|know)|
        (?:don't|didn't|never|won't|not) forget|i forget)\b",
    ),
    procedure: cue(
        r"\b(?:(?:my|the|your) screen|head(?:phones|set)|(?:my|your) (?:camera|mic|video)|rejoin|dial (?:back )?in|screen ?share|(?:un)?mute|hear me|the (?:recording|chat|door|lights?|agenda|whiteboard|floor)$|in (?:the )?chat|
        next (?:slide|item|topic)|move on|moving on|(?:dive|jump) (?:right )?in|get (?:going|cracking)|crack on|get started|kick (?:us |it )?off|wrap (?:it |this )?up|call it a day|right back|be (?:quick|brief|honest)|
        (?:one|a) (?:sec|second|moment|minute)|let you (?:all )?go|(?:take|taking) (?:the )?(?:notes|minutes|a break)|go (?:first|next)|
        (?:hand|turn|pass) (?:it )?over|(?:drop|jump|hop) off|see you|offline|go ahead and start|(?:pull|bring) (?:it |that |this )?up|walk (?:you|us) through|
        (?:let's|we'll|i'll|we|you|let me) (?:just |quickly |now )?(?:see|say|start|begin|talk about|discuss|look at the|show|explain|go (?:through|over|back|on|to|round|around)|
        come back|get to|hear|recap|tell (?:us|you|me)|repeat|speak up|admit|bet|think|give (?:us|you) a (?:quick|brief)))\b|
        \b(?:i(?:'ll| will| can|'m going to| am going to|'m gonna) (?:just |now |first |quickly )*(?:tell you|ask you|talk to you|say|finish up|imagine|write (?:[a-z]+ )?down|grab|be (?:late|there|back))|on the (?:white)?board)\b",
    ),
    commitment: cue(
        r"\b(?:i(?:'ll| will| shall| can|'m going to|'m gonna| am going to)(?: also| just| then| definitely)? [a-z]+|
        let me (?:take|handle|own|chase|follow)|leave [a-z ]+ (?:with|to) me|that(?: one)?'s (?:mine|on me|for me)|(?:'s|is) (?:with me|my job|on my list)|i'd better|i'm on it|put me down|my action|action(?: item)? (?:for|on) me)(?:$|[ ,.])|
        \b(?:i owe you|you'll have (?:it|them|that))\b",
    ),
    work: cue(
        r"\b(?:(?:'ll|will|you|to|gonna|can|and|please|me)(?: also| just| then| go| please)? (?:send|e-?mail|write|draft|call|ring|phone|book|order|schedule|set up|
        file|submit|fix|update|prepare|contact|chase|follow up|reach out|circulate|arrange|organi[sz]e|look into|investigate|ping|review|publish|post|
        handle|own|sort|take care|talk to|speak to|check with|ask|notify|cancel|renew|print|redo|pull together|get (?:a |some |three |two )?(?:quotes?|prices?|hold of|back to|in touch)|buy|pay|sign|test|deploy|migrate|document|invite|confirm|research|collect|remind|install|finish|
        rewrite|merge|upload|forward|create an?|draw up|put together|find out|message|text|
        open an? (?:pr|ticket|issue)|let [a-z ]+ know|tell [a-z]+|get [a-z ]+ (?:booked|done|out|sent|fixed|signed|ordered|over|updated))|
        leave [a-z ]+ (?:with|to) me|that's (?:mine|on me)|action item)\b",
    ),
    request: cue(
        r"\b(?:(?:can|could|would|will) you|(?:i|we) need you to|i'd like you to|(?:do|would) you mind|are you (?:able|ok|okay|happy) to|
        you(?:'ll| will) (?:take|handle|own|do)|please [a-z]+|make sure|(?:that's|that one's|is) (?:yours|you|on you|with you)|you're (?:on|doing|taking)|(?:want|able) to take|over to you by)\b|
        \b(?:think you (?:could|can)|any chance you|can i leave [a-z ]+ with you|can i ask you to)\b",
    ),
    acceptance: cue(
        r"\b(?:will do|on it|can do|no problem|of course|sure thing|you got it|got it|consider it done|happy to|that's fine|i can|i'll|i will|doable)\b|
        ^(?:you can|should be (?:fine|okay|doable))$",
    ),
    need: cue(
        r"\b(?:(?:somebody|someone|one of us)(?: really| still| also)?(?: has to| needs to| must|'s got to| will have to|'s gotta)|we need (?:somebody|someone) to|action item)\b",
    ),
    cause: cue(
        r"\b(?:because|'?cause|the reason|that's why|otherwise|that way|so that|given that|due to|which means)\b",
    ),
    ground: cue(
        r"\b(?:can't|cannot|couldn't|won't|doesn't|don't (?:have|fit|get)|too [a-z]+|only|problem|trouble|risk[a-z]*|complain[a-z]*|broke[a-z]*|fail[a-z]*|
        los[est]|losing|miss(?:es|ed|ing)|late|slow[a-z]*|crash[a-z]*|dropped|ran out|expensive|cheaper|faster|safer|easier|costs?|saves?|dollars|half|twice|double[a-z]*|
        more than|worth|nobody|never|keeps? [a-z]+ing|closed|stuck|wast[a-z]+|hate[a-z]*|confus[a-z]+|just sit|all (?:day|week|month)|turns out|tripled|haven't|hasn't|(?:didn't|won't) [a-z]+|gave up|lasts|no [a-z]+ (?:is|will|can))\b",
    ),
    pointer: cue(
        r"^(?:we're |we'll )?(?:[a-z']+ )?(?:it|it's|that|those|them|this)(?:$|,| (?:at|down|off|a|an|in|out|up|by|to|and|this|for|once|done|over|today|tomorrow)\b)",
    ),
};
