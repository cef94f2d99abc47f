function panel(d)
% Draws the dice like the floor display above the elevator door.
top = {'   ', ' _ ', ' _ ', '   ', ' _ ', ' _ '};
mid = {'  |', ' _|', ' _|', '|_|', '|_ ', '|_ '};
low = {'  |', '|_ ', ' _|', '  |', ' _|', '|_|'};
fprintf('   %s', top{d}); fprintf('\n');
fprintf('   %s', mid{d}); fprintf('\n');
fprintf('   %s', low{d}); fprintf('\n');
fprintf('For guests without their spectacles: %d-%d-%d-%d-%d\n', d);
end
