function endScreen()
%ENDSCREEN prints the block of stars
disp(repmat('*', 10, 20))
end
