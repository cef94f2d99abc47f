function player = doTurn(player)
%DOTURN plays one battle, including any wars
pot = [];
value = [0 0];
while value(1) == value(2)
    for p = 1:2
        c = player(p).cards(1);
        player(p).cards(1) = [];
        pot(end+1) = c;
        value(p) = ceil(c/4) + 1;
        fprintf('\t%s flips %s\n', player(p).name, cardText(c));
    end
    if value(1) == value(2)
        fprintf('\tSame value. Going to war!\n');
        left = [numel(player(1).cards), numel(player(2).cards)];
        if min(left) < 4
            fprintf('\tThe war cannot be finished, too few cards.\n');
            if left(1) ~= left(2)
                [~, w] = max(left);
                player(w).cards = [player(w).cards, player(3-w).cards, pot];
                player(3-w).cards = [];
            else
                player(1).cards = [];
                player(2).cards = [];
            end
            return
        end
        for p = 1:2
            pot = [pot, player(p).cards(1:3)];
            player(p).cards(1:3) = [];
        end
    end
end
[~, w] = max(value);
player(w).cards = [player(w).cards, sort(pot, 'descend')];
fprintf('\t%s collects the pot of %i\n', player(w).name, numel(pot));
end
