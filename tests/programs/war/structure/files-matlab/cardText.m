function txt = cardText(c)
%CARDTEXT turns a number from 1 to 52 into a card like [Q-h]
ranks = {'2','3','4','5','6','7','8','9','10','J','Q','K','A'};
suits = 'cdhs';
txt = sprintf('[%s-%c]', ranks{ceil(c/4)}, suits(mod(c-1, 4) + 1));
end
